import * as v from 'valibot';
import { RecordingSchema } from '../../core/formats/recording.ts';
import type { GameEvent, Rules } from '../../core/rules.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import type { KeptGame, Summary } from '../../systems/storage/summary.ts';
import type { AttemptLog } from '../daily/attempt.ts';
import type { Services } from '../services.ts';
import { type Credit, maySetBest } from './credit.ts';
import type { Run } from './run.ts';

export interface Ending extends KeptGame {
  readonly newBest: boolean;
}

/** What only a mode can say of a finished game. */
export interface Scoring {
  readonly dayLog: AttemptLog;
  readonly credit: Credit;
  /** The mode's own part of the summary. */
  figures(): Partial<Summary>;
  /** Called once for each ending that may set a best. Returns whether it is a new best. */
  submitRecords(summary: Summary): boolean;
  /** A daily's result as a row of colours. */
  squares(): Square[];
}

/** An ending is known by its moves, so reaching it again, by redo or by coming back, stores nothing more. */
export function finish<Setup, Move, Event extends GameEvent, View>(
  { archive, clock }: Services,
  rules: Rules<Setup, Move, Event, View>,
  run: Run<Setup, Move, Event, View>,
  view: View,
  scoring: Scoring,
): Ending {
  const { history, endings } = run;
  run.stopwatch.stopAt(history.turns[history.moveIndex - 1].time);
  const recording = run.recording();
  const id = fingerprint([run.id, ...recording.moves].join(' '));
  const { dayLog, credit } = scoring;
  const summary: Summary = {
    id,
    run: run.id,
    date: clock.now(),
    mode: rules.mode,
    label: run.label,
    kind: 'ordinary',
    again: (endings[0] ?? id) !== id,
    won: history.game.status === 'won',
    score: rules.score(view, recording.time),
    ...scoring.figures(),
    ...credit.ofEnding(id),
  };
  if (!endings.includes(id)) {
    endings.push(id);
    if (maySetBest(summary) && scoring.submitRecords(summary)) run.note({ newBest: id });
    if (dayLog.day) dayLog.ended({ summary, squares: scoring.squares() });
    void archive.keep({ summary, recording });
  }
  return { summary, recording, newBest: run.notes.peek().newBest === id };
}

/** Counts a game that is given up as not won, unless it has an ending, which is counted already. */
export function keepAbandoned(
  { archive, clock }: Services,
  run: SavedRun,
  figures: Pick<Summary, 'mode' | 'kind' | 'score'>,
): void {
  if (run.endings.length > 0) return;
  const summary: Summary = {
    id: fingerprint(`${run.id} abandoned`),
    run: run.id,
    date: clock.now(),
    label: run.label,
    again: false,
    won: false,
    abandoned: true,
    ...figures,
  };
  void archive.keep({ summary, recording: v.parse(RecordingSchema, run) });
}
