// Playing a replay through can take seconds, so it is done in slices, between which the page draws and takes keys.
import { type PlayedRecording, type Recording, readRecording } from '../../core/formats/recording.ts';
import { History } from '../../core/history.ts';
import type { GameEvent, Rules } from '../../core/rules.ts';
import type { Clock } from '../../systems/clock.ts';

const SLICE_MS = 30;

/** Work that the player waits for, and may give up. */
export interface Task {
  readonly cancel: AbortSignal;
  /** The share that is done, from 0 to 1. */
  report(share: number): void;
}

/** `playThrough` for the page. Once the task is cancelled, it rejects with the signal's reason. */
export async function loadReplay<Setup, Move, Event extends GameEvent, View>(
  rules: Rules<Setup, Move, Event, View>,
  recording: Recording,
  clock: Clock,
  task: Task,
): Promise<PlayedRecording<Setup, Move, Event, View>> {
  task.cancel.throwIfAborted();
  let sliceEnd = clock.uptime() + SLICE_MS;
  const { setup, turns } = readRecording(rules, recording);
  const history = new History(rules.start(setup));
  for (const turn of turns) {
    if (clock.uptime() > sliceEnd) {
      task.report(history.moveIndex / turns.length);
      await new Promise<void>((resume) => clock.after(0, resume));
      task.cancel.throwIfAborted();
      sliceEnd = clock.uptime() + SLICE_MS;
    }
    history.playOrThrow(turn);
  }
  return { recording, setup, history };
}
