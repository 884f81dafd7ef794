import { computed, effect, signal } from '@preact/signals';
import { type Recording, readTurns, writeTurns } from '../../core/formats/recording.ts';
import type { Turn } from '../../core/history.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { MAZE_RULES } from '../../core/maze/rules.ts';
import { Problem } from '../../core/problem.ts';
import type { MazePicture } from '../pictures.ts';
import { t } from '../../systems/language.ts';
import { tellAround, tellStep } from './surroundings.ts';
import { tellEvents } from './narration.ts';
import { settings } from '../../systems/storage/settings.ts';
import { think, thinkOrFail } from '../../systems/worker/solver.ts';
import { levelEntry } from './entry.ts';
import { Playback } from '../playback.ts';
import type { Remark, Review } from '../review.ts';
import { Run } from '../run.ts';
import { Voice } from '../voice.ts';

/** A maze is not played against the clock, so its replays keep an even pace. */
const MOVE_MS = 420;

function paced(moves: readonly MazeMove[]): Turn<MazeMove>[] {
  return moves.map((move, index) => ({ move, time: (index + 1) * MOVE_MS }));
}

/** The solver's route through the level of a recorded run. */
export async function parRecording(
  run: Recording,
  leaving: AbortSignal,
): Promise<{ recording: Recording; proven: boolean }> {
  const found = await thinkOrFail(leaving, 'par', MAZE_RULES.parseSetup(run.setup));
  if (found.kind !== 'route') throw new Problem(found.kind === 'unwinnable' ? 'unwinnable' : 'solverStopped');
  return {
    recording: { ...run, ...writeTurns(MAZE_RULES, paced(found.moves)), assisted: true },
    proven: found.proven,
  };
}

/** With `compare`, it looks for the move at which the run lost ground to par. */
export function reviewMaze(recording: Recording, compare: boolean, leaving: AbortSignal): Review<'maze'> {
  const setup = MAZE_RULES.parseSetup(recording.setup);
  const moves = readTurns(MAZE_RULES, recording).map(({ move }) => move);
  const playback = new Playback(MAZE_RULES.start(setup), paced(moves), leaving);
  const voice = new Voice();
  const remarks = signal<Remark[] | undefined>(compare ? undefined : []);
  const summary = signal('');
  const better = signal<{ place: number; move: MazeMove } | undefined>(undefined);

  const findLoss = async (): Promise<void> => {
    const loss = await think(leaving, 'firstLoss', setup, moves);
    if (loss?.kind !== 'lost') {
      summary.value = t(loss?.kind === 'none' ? 'replay.keptPar' : 'replay.noComparison');
      remarks.value = [];
      return;
    }
    const text = t('replay.lostGround', {
      number: loss.index + 1,
      count: loss.lost,
      made: tellStep(moves[loss.index]),
      better: tellStep(loss.better),
    });
    better.value = { place: loss.index, move: loss.better };
    remarks.value = [{ place: loss.index, kind: 'lostGround', title: t('replay.marks.lostGround'), text }];
  };
  if (compare) void findLoss();

  const narrate = (): void => {
    const { view, events, place } = playback.moment.value;
    const remark = remarks.value?.find((other) => other.place === place);
    voice.say(remark?.text ?? tellEvents(events, view));
    if (!playback.playing.value) voice.whisper(tellAround(view));
  };
  leaving.addEventListener('abort', effect(narrate));

  return {
    scene: 'maze',
    recording,
    playback,
    voice,
    remarks,
    summary,
    picture: computed((): MazePicture => {
      const { view, events, place } = playback.moment.value;
      const hint = better.value?.place === place ? better.value.move : undefined;
      return { view, events, hint, focus: view.position, preview: settings.value.preview };
    }),
    reading: computed(() => {
      const { steps, bag } = playback.moment.value.view;
      const held = Object.entries(bag)
        .map(([bonus, count]) => bonus.repeat(count))
        .join('');
      return [t('stats.steps', { count: steps }), held].filter(Boolean).join(' · ');
    }),
    playOn: () =>
      new Run(
        MAZE_RULES,
        { ...levelEntry(setup), assisted: true },
        playback.turns.slice(0, playback.place),
      ).shelve(),
  };
}
