import { computed } from '@preact/signals-core';
import { type PlayedRecording, writeTurns } from '../../core/formats/recording.ts';
import { History } from '../../core/history.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import type { Goal } from '../../core/maze/solver/goal.ts';
import type { Loss } from '../../core/maze/solver/review.ts';
import { MAZE_RULES, type MazeEvent, type MazeSetup, rulesOf } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { Problem } from '../../core/problem.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { LatestAnswer } from '../latest.ts';
import type { MazePicture } from '../pictures.ts';
import { Playback } from '../replay/playback.ts';
import { type Remark, type Review, takeOver } from '../replay/review.ts';
import type { ScreenContext } from '../services.ts';
import { describeRisk } from '../text/explanation.ts';
import { sentences } from '../text/figures.ts';
import { mazePlace, recognise } from './entry.ts';
import { describeEvents } from '../walk/narration.ts';
import { featuresOf } from '../walk/played-maze.ts';
import { narrateReplay, moveDuration, readingOf, replayPicture } from '../walk/replay.ts';
import { RiskReview } from '../walk/risk-review.ts';
import { routeOf } from '../walk/picture.ts';
import { describeStep } from '../walk/surroundings.ts';

export type MazeReplay = PlayedRecording<MazeSetup, MazeMove, MazeEvent, MazeView>;
type WordedRemark = Remark & { readonly text: string };
type RouteName = `replay.${'parRoute' | 'bestRoute' | 'targetRoute'}`;

export function routeNameOf(goal: Extract<Goal, { moves: unknown }>): RouteName {
  if (goal.kind === 'target') return 'replay.targetRoute';
  return goal.proven ? 'replay.parRoute' : 'replay.bestRoute';
}

/** The solver's route through the level of a recorded run. */
export async function parReplay(
  { recording, setup }: MazeReplay,
  { services, leaving }: ScreenContext,
): Promise<{ replay: MazeReplay; name: RouteName }> {
  const found = await orThrow(services.solver.run(leaving, 'par', setup));
  if (!('moves' in found)) throw new Problem(found.kind === 'unwinnable' ? 'unwinnable' : 'solverStopped');
  const turns = found.moves.map((move) => ({ move, time: 0 }));
  return {
    replay: {
      recording: { ...recording, ...writeTurns(MAZE_RULES, turns), assisted: true },
      setup,
      history: new History(MAZE_RULES.start(setup), turns),
    },
    name: routeNameOf(found),
  };
}

/** With `compare`, it looks for the move at which the run lost ground to its par or target, or among buried mines for its risks. */
export function reviewMaze(
  { recording, setup, history }: MazeReplay,
  compare: boolean,
  context: ScreenContext,
): Review<'maze'> {
  const { services } = context;
  const entry = recognise(setup, recording.label);
  const [features, place] = [featuresOf(setup.level), mazePlace(entry.label, setup.level)];
  const playback = new Playback(history, context, moveDuration);
  // Finding the route plays the whole run again, which can wait until its end is on the board.
  const isWon = computed(() => playback.snapshot.value.view.status === 'won');
  const route = computed(() => (isWon.value ? routeOf(history) : undefined));
  const { covered, unseen } = setup.level.rules;
  const risks = compare && covered ? new RiskReview(recording, context) : undefined;
  const verdict = computed(() => risks?.verdictAt(playback.snapshot.value));
  const loss = new LatestAnswer('firstLoss', context);
  const blasts = new LatestAnswer('hiddenBlasts', context);
  if (compare && !risks) {
    if (unseen) void blasts.ask(recording);
    void loss.ask(recording);
  }
  const figure = unseen ? 'target' : 'par';

  const remarks = computed((): WordedRemark[] | undefined => {
    if (loss.status.value === 'working') return undefined;
    const found = loss.answer.value;
    const onLoss =
      found?.kind === 'lost' ? [remarkOnLoss(found, history.turns[found.index].move, figure)] : [];
    return [...(blasts.answer.value ?? []).map(remarkOnBlast), ...onLoss].sort(
      (a, b) => a.moveIndex - b.moveIndex,
    );
  });

  const announcer = narrateReplay(playback, context, () => {
    const { view, events, moveIndex } = playback.snapshot.value;
    const texts = (remarks.value ?? [])
      .filter((other) => other.moveIndex === moveIndex)
      .map(({ text }) => text);
    return verdict.value?.words ?? (() => sentences(...texts) || describeEvents(events, view));
  });

  return {
    scene: 'maze',
    label: entry.label,
    recording,
    playback,
    announcer,
    remarks: risks?.remarks ?? remarks,
    summary: computed(() => {
      if (risks) return risks.summary.value;
      if (loss.status.value === 'failed') return t('replay.failed');
      const kind = loss.answer.value?.kind;
      return kind && kind !== 'lost' ? t(`replay.${figure}.${kind === 'none' ? 'kept' : 'unknown'}`) : '';
    }),
    picture: computed((): MazePicture => {
      const snapshot = playback.snapshot.value;
      const found = loss.answer.value;
      const hint = found?.kind === 'lost' && found.index === snapshot.moveIndex ? found.better : undefined;
      return {
        ...replayPicture(snapshot, features, services),
        hint,
        lights: verdict.value?.lights,
        place,
        route: route.value,
      };
    }),
    reading: computed(() => readingOf(playback.snapshot.value.view)),
    playOn: () => takeOver(services, rulesOf(setup.level), entry, history.played),
  };
}

function remarkOnLoss(
  { index, lost, better, cause }: Extract<Loss, { kind: 'lost' }>,
  made: MazeMove,
  figure: 'par' | 'target',
): WordedRemark {
  const kind = cause === 'unseen' ? 'unforeseeable' : 'lostGround';
  const move = { number: index + 1, made: describeStep(made) };
  const text = sentences(
    lost === Infinity ? t('replay.noWayLeft', move) : t(`replay.${figure}.lost`, { ...move, count: lost }),
    t(`replay.better.${cause}`, { better: describeStep(better) }),
  );
  return { moveIndex: index, kind, title: t(`replay.marks.${kind}`), text };
}

/** Hidden mines have no total on the screen, so a risk short of proof is an estimate. */
function remarkOnBlast({ index, risk }: { index: number; risk: number }): WordedRemark {
  const title = t(`descent.review.${risk === 1 ? 'proven' : 'exploded'}`, {
    risk: describeRisk({ risk, exact: false }),
  });
  return { moveIndex: index, kind: risk === 1 ? 'needless' : 'forced', title, text: `${title}.` };
}
