import { computed, signal } from '@preact/signals-core';
import { type Recording, playThrough, writeTurns } from '../../core/formats/recording.ts';
import type { Goal } from '../../core/maze/solver/goal.ts';
import type { Loss } from '../../core/maze/solver/review.ts';
import { MAZE_RULES, rulesOf } from '../../core/maze/rules.ts';
import { Problem } from '../../core/problem.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import type { MazePicture } from '../pictures.ts';
import { Playback } from '../replay/playback.ts';
import { type Remark, type Review, takeOver } from '../replay/review.ts';
import type { ScreenContext } from '../services.ts';
import { recognise } from './entry.ts';
import { describeEvents } from '../walk/narration.ts';
import { placeOf } from './place.ts';
import { featuresOf } from '../walk/played-maze.ts';
import { MOVE_MS, narrateReplay, readingOf, replayPicture } from '../walk/replay.ts';
import { RiskReview } from '../walk/risk-review.ts';
import { routeOf } from '../walk/route.ts';
import { describeStep } from '../walk/surroundings.ts';

type RouteName = `replay.${'parRoute' | 'bestRoute' | 'targetRoute'}`;

export function routeNameOf(goal: Extract<Goal, { moves: unknown }>): RouteName {
  if (goal.kind === 'target') return 'replay.targetRoute';
  return goal.proven ? 'replay.parRoute' : 'replay.bestRoute';
}

/** The solver's route through the level of a recorded run. */
export async function parRecording(
  run: Recording,
  { services, leaving }: ScreenContext,
): Promise<{ recording: Recording; name: RouteName }> {
  const found = await orThrow(services.solver.run(leaving, 'par', MAZE_RULES.parseSetup(run.setup)));
  if (!('moves' in found)) throw new Problem(found.kind === 'unwinnable' ? 'unwinnable' : 'solverStopped');
  const turns = found.moves.map((move) => ({ move, time: 0 }));
  return {
    recording: { ...run, ...writeTurns(MAZE_RULES, turns), assisted: true },
    name: routeNameOf(found),
  };
}

/** With `compare`, it looks for the move at which the run lost ground to par, or among buried mines for its risks. */
export function reviewMaze(recording: Recording, compare: boolean, context: ScreenContext): Review<'maze'> {
  const { services, leaving } = context;
  const { setup, history } = playThrough(MAZE_RULES, recording);
  const entry = recognise(setup, recording.label);
  const moves = history.turns.map(({ move }) => move);
  const [features, place] = [featuresOf(setup.level), placeOf(entry.label, setup.level)];
  const playback = new Playback(history, context, MOVE_MS);
  // Finding the route plays the whole run again, which can wait until its end is on the board.
  const isWon = computed(() => playback.snapshot.value.view.status === 'won');
  const route = computed(() => (isWon.value ? routeOf(history) : undefined));
  const loss = signal<Loss | undefined>(undefined);
  const risks = compare && setup.level.rules.covered ? new RiskReview(recording, context) : undefined;
  const lesson = computed(() => risks?.lessonAt(playback.snapshot.value));
  if (compare && !risks)
    void services.solver
      .run(leaving, 'firstLoss', setup, moves)
      .then((found) => (loss.value = found ?? { kind: 'unknown' }));

  const remarks = computed((): (Remark & { text: string })[] | undefined => {
    const found = loss.value;
    if (found?.kind !== 'lost') return compare && !found ? undefined : [];
    const kind = found.cause === 'unseen' ? 'unforeseeable' : 'lostGround';
    const text = t(`replay.${kind === 'lostGround' && setup.level.rules.unseen ? 'lostToCounts' : kind}`, {
      number: found.index + 1,
      count: found.lost,
      made: describeStep(moves[found.index]),
      better: describeStep(found.better),
    });
    return [{ moveIndex: found.index, kind, title: t(`replay.marks.${kind}`), text }];
  });

  const announcer = narrateReplay(playback, context, () => {
    const { view, events, moveIndex } = playback.snapshot.value;
    const remark = remarks.value?.find((other) => other.moveIndex === moveIndex);
    return lesson.value?.words ?? (() => remark?.text ?? describeEvents(events, view));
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
      const kind = loss.value?.kind;
      return kind && kind !== 'lost' ? t(kind === 'none' ? 'replay.keptPar' : 'replay.noComparison') : '';
    }),
    picture: computed((): MazePicture => {
      const snapshot = playback.snapshot.value;
      const found = loss.value;
      const hint = found?.kind === 'lost' && found.index === snapshot.moveIndex ? found.better : undefined;
      return {
        ...replayPicture(snapshot, features, services),
        hint,
        lights: lesson.value?.lights,
        place,
        route: route.value,
      };
    }),
    reading: computed(() => readingOf(playback.snapshot.value.view)),
    playOn: () => takeOver(services, rulesOf(setup.level), entry, history.played),
  };
}
