import type { VNode } from 'preact';
import { MINES_CONTEST } from '../../play/challenge/mines.ts';
import { Race } from '../../play/challenge/race.ts';
import { seconds } from '../../play/text/figures.ts';
import { MinesControls } from '../../play/minesweeper/controls.ts';
import { readMinesEntry } from '../../play/minesweeper/entry.ts';
import { MinesMatch } from '../../play/minesweeper/match.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t } from '../../systems/language.ts';
import { prepareFigures } from '../../play/text/figures.ts';
import { prepareSound } from '../../systems/sound.ts';
import { records, settings } from '../../systems/storage/browser.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { CHALLENGE, Lanes } from '../challenge/mines.tsx';
import { Finish, ShareTool, type Sharing } from '../challenge/send.tsx';
import { badgeOf, dayPageOf } from '../daily/result.tsx';
import { showDialog } from '../dialog.tsx';
import { byTouch } from '../look.ts';
import type { Screen } from '../pages.ts';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Figure } from '../parts/figures.tsx';
import { MinesHelp } from '../parts/help.tsx';
import { Actions, MoreActions } from './actions.tsx';
import { DAY } from './day.tsx';
import { FlagSwitch } from './flag-switch.tsx';
import { LevelButtons } from './levels.tsx';
import { Cover, CursorPlace, Dashboard, type Props } from './panel.tsx';
import { MinesResult, minesOnOffer } from './result.tsx';
import { LevelButton } from './setup.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  const match = new MinesMatch(await readMinesEntry(context), context);
  const input = new MinesControls(match);
  const sharing = {
    race: new Race(match, MINES_CONTEST, context),
    parts: CHALLENGE,
    more: () => minesOnOffer(match),
  };
  prepareSound();
  prepareFigures();
  return () => <MinesScreen match={match} input={input} sharing={sharing} />;
}

function MinesScreen({ match, input, sharing }: Props & { sharing: Sharing }): VNode {
  const { rivals } = sharing.race;
  const { view, run } = match;
  const ending = match.ending.value;
  // A day's board is given, so it offers no level and no grade: choosing one would leave it.
  const { day } = match.dayLog;
  const help = (): VNode => <MinesHelp>{!day && <LevelButtons current={run.setup} />}</MinesHelp>;
  const { grade } = match.setup;
  const best = records.get(RECORD.field(run.setup, match.setup));

  return (
    <BoardLayout
      scene="mines"
      picture={input.picture}
      pointer={input}
      memory={match}
      controls={{ scope: 'mines', press: (pressed) => input.press(pressed) }}
      announcer={match.announcer}
      status={view.status}
      title={grade && !day ? `${titleOf(run.label)} · ${t(`app.random.${grade}`)}` : titleOf(run.label)}
      badge={badgeOf(match)}
      back={dayPageOf(match)}
      help={help}
      firstVisit={rivals.length === 0 ? 'mines' : undefined}
      more={() => (
        <>
          <MoreActions match={match} input={input} />
          {ending && !day && <LevelButton match={match} />}
          <ShareTool {...sharing} />
        </>
      )}
      gauges={
        <Dashboard
          match={match}
          input={input}
          onFace={() => (run.hasMoves ? match.newGame() : showDialog(help))}
        />
      }
      cover={ending ? <Finish {...sharing} /> : <Cover match={match} input={input} />}
    >
      {rivals.length > 0 && <Lanes match={match} rivals={rivals} />}
      {ending && <MinesResult match={match} sharing={sharing} ending={ending} best={best} />}
      <div class="switches">
        {day ? (
          <p class="about">
            {DAY.about(day.date)} · {t('play.mines.noGuess')}
          </p>
        ) : (
          <LevelButton match={match} />
        )}
        {!ending && (byTouch.value || settings.value.flagging) && <FlagSwitch />}
      </div>
      <Actions match={match} input={input} />
      <dl class="unseen">
        <Figure label={t('play.best')} testId="best">
          {best === undefined ? undefined : seconds(best)}
        </Figure>
        <Figure label={t('play.position')} testId="position">
          <CursorPlace match={match} input={input} />
        </Figure>
      </dl>
    </BoardLayout>
  );
}
