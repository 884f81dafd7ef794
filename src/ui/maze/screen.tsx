import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { campaignLevelOf, chapterOf, levelNumber } from '../../play/campaign/campaign.ts';
import { MAZE_CONTEST, ghostAt, watchGhost } from '../../play/challenge/maze.ts';
import { Race } from '../../play/challenge/race.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { MazeControls } from '../../play/walk/controls.ts';
import { hasOtherSeeds, isClassic, readMazeEntry } from '../../play/maze/entry.ts';
import { Tips } from '../../play/walk/tips.ts';
import { MazeMatch } from '../../play/maze/match.ts';
import { nudgeOf, watchNudge, watchUnseenLoss } from '../../play/maze/misses.ts';
import { afterLevel, mapOf } from '../../play/campaign/onward.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { address, go } from '../../systems/address.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { prepareSound } from '../../systems/sound.ts';
import { CHALLENGE, ToBeat } from '../challenge/maze.tsx';
import { Finish, ShareTool } from '../challenge/send.tsx';
import { badgeOf, dayPageOf } from '../daily/result.tsx';
import type { Screen } from '../pages.ts';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Figure } from '../parts/figures.tsx';
import { MazeHelp } from '../parts/help.tsx';
import { ParFigure } from '../parts/par.tsx';
import { Actions, MoreActions } from './actions.tsx';
import { GemCount, MazeGauges } from './gauges.tsx';
import { Nudge } from './notes.tsx';
import { MazePanel, mazeKeyControls } from './panel.tsx';

import { MazeResult } from './result.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  const match = new MazeMatch(await readMazeEntry(context), context);
  const input = new MazeControls(match, context.leaving);
  const tips = new Tips(input.picture, context);
  const race = new Race(match, MAZE_CONTEST, context);
  const sharing = { race, parts: CHALLENGE };
  const ghost = watchGhost(race, context);
  const picture = computed((): MazePicture => {
    const shown = input.picture.value;
    return ghost.value ? { ...shown, ghost: ghostAt(ghost.value.footprints, shown.view.steps) } : shown;
  });
  const nudged = watchNudge(match, context);
  const unseenLoss = watchUnseenLoss(match, context);
  const level = campaignLevelOf(match.run.label);
  const { kind, name } = match.run.label;
  const back = kind === 'test' ? address('editor', { id: name }) : level ? mapOf(chapterOf(level.id)!) : '#/';
  prepareSound();

  /** A hint says more at each press: first the nudge, which is free, and then the move. */
  const mayNudge = (): boolean =>
    nudgeOf(match.run) !== undefined && !match.over && (!nudged.value || tips.shown.value !== undefined);
  const nudge = (shown: boolean): void => {
    if (!nudgeOf(match.run)) return match.announcer.show('play.maze.noNudge');
    if (shown) tips.putAway();
    nudged.value = shown;
  };

  const keys = mazeKeyControls(match, input);
  const controls: Controls = {
    ...keys,
    press(pressed) {
      if (pressed.action === 'confirm' && level && match.over)
        go(afterLevel(context.services, level).address);
      else if (pressed.action === 'confirm' && match.over && hasOtherSeeds(match.run)) void match.newSeed();
      else if (pressed.action === 'hint' && mayNudge()) nudge(true);
      else if (pressed.action === 'nudge') nudge(mayNudge());
      else keys.press(pressed);
    },
  };

  return function MazeScreen(): VNode {
    const { view, run } = match;
    const ending = match.ending.value;
    const question = nudged.value && nudgeOf(run);
    return (
      <BoardLayout
        scene="maze"
        picture={picture}
        pointer={input}
        memory={match}
        controls={controls}
        announcer={match.announcer}
        status={view.status}
        title={level ? `${levelNumber(level)}. ${titleOf(run.label)}` : titleOf(run.label)}
        badge={badgeOf(match)}
        back={dayPageOf(match) ?? back}
        help={() => <MazeHelp view={view} />}
        kind={view.rules.covered ? 'buried' : undefined}
        more={() => (
          <>
            <MoreActions match={match} controls={controls} />
            <ShareTool {...sharing} />
          </>
        )}
        cover={<Finish {...sharing} />}
        gauges={
          <MazeGauges view={view} shuffles={match.features.value.shuffles} way={input.aiming.way}>
            {view.cave ? (
              <GemCount view={view} />
            ) : (
              <>
                <ParFigure
                  watch={match.par}
                  hidden={view.rules.unseen}
                  listed={level?.par}
                  search={() => void match.findPar()}
                />
                <Best match={match} />
              </>
            )}
          </MazeGauges>
        }
      >
        {!ending && race.rivals.length > 0 && (
          <ToBeat rival={ghost.value?.rival ?? race.rivals[0]} ghost={Boolean(ghost.value)} />
        )}
        {ending ? (
          <MazeResult
            match={match}
            sharing={sharing}
            ending={ending}
            nudge={question}
            unseenLoss={unseenLoss.value}
          />
        ) : (
          <MazePanel
            maze={match}
            input={input}
            tips={tips}
            nudge={question && <Nudge text={question} costs={!run.assisted} />}
          />
        )}
        <Actions match={match} controls={controls} nudges={mayNudge()} />
      </BoardLayout>
    );
  };
}

function Best({ match }: { match: MazeMatch }): VNode {
  const note = isClassic(match.run.label) ? t('play.maze.bestOverParNote') : undefined;
  return (
    <Figure label={t('play.best')} note={note} testId="best" unseen={match.shownBest === undefined}>
      {match.shownBest}
    </Figure>
  );
}
