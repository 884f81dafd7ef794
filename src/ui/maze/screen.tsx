import { computed } from '@preact/signals';
import { SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { campaignLevelOf, chapterOf, levelNumber } from '../../play/campaign/campaign.ts';
import { MAZE_CONTEST, ghostAt, watchGhost } from '../../play/challenge/maze.ts';
import { Race } from '../../play/challenge/race.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { MazeControls } from '../../play/walk/controls.ts';
import { isClassic, readMazeEntry } from '../../play/maze/entry.ts';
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
import { showDialog } from '../dialog.tsx';
import type { Screen } from '../pages.ts';
import { BoardLayout } from '../parts/board-layout.tsx';
import { IconButton } from '../parts/buttons.tsx';
import { Figure } from '../parts/figures.tsx';
import { MazeHelp } from '../parts/help.tsx';
import { ParFigure } from '../parts/par.tsx';
import { Actions } from './actions.tsx';
import { ClassicDialog } from './classic-dialog.tsx';
import { GemCount, MazeGauges } from './gauges.tsx';
import { MazePanel, mazeKeys } from './panel.tsx';
import { RandomMazeDialog } from './random-dialog.tsx';
import { MazeResult } from './result.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  const match = new MazeMatch(await readMazeEntry(context), context);
  const input = new MazeControls(match, context.leaving);
  const lessons = new Tips(input.picture, context);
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

  const keys = mazeKeys(match, input);
  const controls: Controls = {
    ...keys,
    press(pressed) {
      if (pressed.action === 'confirm' && level && match.over)
        go(afterLevel(context.services, level).address);
      else if (pressed.action === 'confirm' && kind === 'pocket' && match.over) void match.newSeed();
      else if (pressed.action !== 'nudge') keys.press(pressed);
      else if (nudgeOf(match.run)) nudged.value = !nudged.value;
      else match.announcer.show('play.maze.noNudge');
    },
  };

  return function MazeScreen(): VNode {
    const { view, run } = match;
    const ending = match.ending.value;
    const nudge = nudged.value && nudgeOf(run);
    const setUp = (): void =>
      showDialog(() =>
        kind === 'pocket' ? <RandomMazeDialog pocket={run.label.grade} /> : <ClassicDialog match={match} />,
      );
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
        tools={
          <>
            {(isClassic(run.label) || kind === 'pocket') && (
              <IconButton icon={SlidersHorizontal} label={t('play.maze.setUp')} onClick={setUp} />
            )}
            <ShareTool {...sharing} />
          </>
        }
        cover={<Finish {...sharing} />}
        gauges={
          <MazeGauges view={view} shuffles={match.features.value.shuffles} way={input.aiming.way}>
            {view.cave ? (
              <GemCount view={view} />
            ) : (
              <>
                <ParFigure watch={match.par} hidden={view.rules.unseen} search={() => void match.findPar()} />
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
            nudge={nudge}
            unseenLoss={unseenLoss.value}
          />
        ) : (
          <MazePanel maze={match} input={input} lessons={lessons} nudge={nudge} />
        )}
        <Actions match={match} controls={controls} nudged={nudged.value} />
      </BoardLayout>
    );
  };
}

function Best({ match }: { match: MazeMatch }): VNode {
  const note = isClassic(match.run.label) ? t('play.maze.bestOverParNote') : undefined;
  return (
    <Figure label={t('play.best')} note={note} testId="best">
      {match.shownBest}
    </Figure>
  );
}
