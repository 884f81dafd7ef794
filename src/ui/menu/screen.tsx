import {
  Bot,
  CalendarDays,
  ChartLine,
  Dices,
  FolderOpen,
  Map as MapIcon,
  PencilRuler,
  Play,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { address, withQuery } from '../../systems/address.ts';
import { today } from '../../systems/calendar.ts';
import { CAMPAIGN, starsEarned } from '../../play/maze/campaign.ts';
import { t } from '../../systems/language.ts';
import { titleOf } from '../../play/titles.ts';
import { type Mode, RECORD, records, streak } from '../../systems/storage/records.ts';
import { latestSaves } from '../../systems/storage/saves.ts';
import { showDialog } from '../dialog.tsx';
import { LevelButtons } from '../minesweeper/levels.tsx';
import { OpenDialog } from './open-dialog.tsx';
import { allTextsLoaded } from '../look.ts';
import { Art, MazeSketch, MinesSketch } from '../parts/art.tsx';
import { Tools, useTitle } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { showTrouble } from '../trouble.tsx';

const RESUMES_SHOWN = 3;
const MAZE_PICTURE = ['B..#.T.o.#.H.', '##.#.###.#.#.', '.R.!...#.F.#.', '.####h.!.###E'];
const MINES_PICTURE = ['001F10001F---', '012210112----', '01F1001F22---', '0111001111---'];

export function Menu(): VNode {
  useTitle();
  const unfinished = latestSaves()
    .filter(({ moves, over }) => moves.length > 0 && !over)
    .slice(0, RESUMES_SHOWN);
  const stars = starsEarned();
  const showRandom = (): void =>
    void import('../maze/random-dialog.tsx').then(
      (loaded) => showDialog(loaded.RandomMazeDialog),
      showTrouble,
    );
  return (
    <div class="menu">
      <header>
        <Art tile="mole-front" />
        <div>
          <h1>Mazesweeper</h1>
          <p>{t('app.menu.tagline')}</p>
        </div>
        <Tools />
      </header>
      <main>
        {unfinished.length > 0 && (
          <nav class="resumes" aria-label={t('app.menu.unfinished')}>
            {unfinished.map(({ id, address: href, label, place }, index) => (
              <Button
                key={id}
                icon={Play}
                label={t('app.menu.resume', { title: allTextsLoaded.value ? titleOf(label) : '…' })}
                href={withQuery(href, { game: id })}
                primary={index === 0}
                first={index === 0}
              >
                <small>{t('app.menu.moves', { count: place })}</small>
              </Button>
            ))}
          </nav>
        )}
        <ModeCard mode="maze" picture={<MazeSketch rows={MAZE_PICTURE} />}>
          <Button icon={MapIcon} label={t('app.menu.campaign')} href="#/campaign" primary={stars === 0}>
            <small>{stars === 0 ? t('app.menu.campaignNote') : `★ ${stars} / ${CAMPAIGN.length * 3}`}</small>
          </Button>
          <DailyButton mode="maze" />
          <Button icon={Dices} label={t('app.menu.random')} onClick={showRandom}>
            <small>{t('app.menu.randomNote')}</small>
          </Button>
          <Button icon={PencilRuler} label={t('app.menu.myLevels')} href="#/levels">
            <small>{t('app.menu.myLevelsNote')}</small>
          </Button>
        </ModeCard>
        <ModeCard mode="mines" picture={<MinesSketch rows={MINES_PICTURE} />}>
          <LevelButtons />
          <DailyButton mode="mines" />
          <Button icon={Bot} label={t('app.menu.watch')} href="#/replay?bot&level=expert">
            <small>{t('app.menu.watchNote')}</small>
          </Button>
        </ModeCard>
        <nav class="row more" aria-label={t('app.menu.more')}>
          <Button icon={ChartLine} label={t('app.menu.stats')} href="#/stats" />
          <Button icon={FolderOpen} label={t('app.open.title')} onClick={() => showDialog(OpenDialog)} />
        </nav>
      </main>
    </div>
  );
}

function ModeCard({
  mode,
  picture,
  children,
}: {
  mode: Mode;
  picture: VNode;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="mode">
      <a href={address(mode)} data-first={mode === 'maze' || undefined}>
        {picture}
        <h2>{t(`app.scopes.${mode}`)}</h2>
        <span class="button primary">
          <Play aria-hidden />
          {t(`app.menu.play.${mode}`)}
        </span>
        <p>{t(`app.menu.about.${mode}`)}</p>
      </a>
      <div class="ways">{children}</div>
    </section>
  );
}

function DailyButton({ mode }: { mode: Mode }): VNode {
  const days = streak(mode);
  const done = records.get(RECORD.onTheDay(mode, today())) !== undefined;
  return (
    <Button icon={CalendarDays} label={t(`app.menu.daily.${mode}`)} href={address(mode, { daily: 'today' })}>
      <small>
        {days > 0 ? `${done ? '✓ ' : ''}${t('app.streak', { count: days })}` : t('app.menu.dailyNote')}
      </small>
    </Button>
  );
}
