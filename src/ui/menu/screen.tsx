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
import { address } from '../../systems/address.ts';
import { CAMPAIGN, starsEarned } from '../../play/maze/campaign.ts';
import { t } from '../../systems/language.ts';
import { showDialog } from '../dialog.tsx';
import { LevelButtons } from '../minesweeper/levels.tsx';
import { OpenDialog } from './open-dialog.tsx';
import { Art, MazeSketch, MinesSketch } from '../parts/art.tsx';
import { Tools, useTitle } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { showTrouble } from '../trouble.tsx';
import type { Mode } from '../../core/rules.ts';
import { records } from '../../systems/storage/browser.ts';
import { MODE_PARTS } from '../modes.ts';
import { Resumes } from './resume.tsx';

const MAZE_PICTURE = ['B..#.T.o.#.H.', '##.#.###.#.#.', '.R.!...#.F.#.', '.####h.!.###E'];
const MINES_PICTURE = ['001F10001F---', '012210112----', '01F1001F22---', '0111001111---'];

export function Menu(): VNode {
  useTitle();
  const stars = starsEarned(records);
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
        <Resumes />
        <ModeCard mode="maze" picture={<MazeSketch rows={MAZE_PICTURE} />}>
          <Button icon={MapIcon} label={t('app.menu.campaign')} href="#/campaign" primary={stars === 0}>
            <small>{stars === 0 ? t('app.menu.campaignNote') : `★ ${stars} / ${CAMPAIGN.length * 3}`}</small>
          </Button>
          <Button icon={Dices} label={t('app.menu.random')} onClick={showRandom}>
            <small>{t('app.menu.randomNote')}</small>
          </Button>
          <Button icon={PencilRuler} label={t('app.menu.myLevels')} href="#/levels">
            <small>{t('app.menu.myLevelsNote')}</small>
          </Button>
        </ModeCard>
        <ModeCard mode="mines" picture={<MinesSketch rows={MINES_PICTURE} />}>
          <LevelButtons />
          <Button icon={Bot} label={t('app.menu.watch')} href="#/replay?bot&level=expert">
            <small>{t('app.menu.watchNote')}</small>
          </Button>
        </ModeCard>
        <nav class="row more" aria-label={t('app.menu.more')}>
          <Button icon={CalendarDays} label={t('app.menu.today')} href="#/daily" />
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
        <h2>{t(MODE_PARTS[mode].title)}</h2>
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
