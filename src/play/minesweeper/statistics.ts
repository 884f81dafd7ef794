import * as v from 'valibot';
import { parseMove } from '../../core/minesweeper/moves.ts';
import { type Guessing, parseSetup } from '../../core/minesweeper/setup.ts';
import { RECORD, type RecordSink, Records } from '../../systems/storage/records.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import { SUMMARY, type Summary } from '../../systems/storage/summary.ts';
import type { Services, ScreenContext } from '../services.ts';
import { kindOf, maySetBest } from '../session/credit.ts';
import { keepAbandoned } from '../session/ending.ts';
import type { Counting } from '../statistics.ts';
import { minesFacts } from './entry.ts';

/** Games that are read, worked out and stored in one go: few enough not to drop frames. */
const BATCH = 50;
/** Showing new figures reads every summary again, so it waits for this many. */
const SHOWN_EVERY = 40 * BATCH;

export const MINES_COUNTING: Counting = {
  groupOf: (label) =>
    label.kind === 'dailyMines'
      ? { kind: 'intermediate' }
      : label.kind === 'dayMines'
        ? { kind: label.kind }
        : label,
  // A loss that is undone and played on is still a loss.
  counted: (endings) => endings.find(({ again }) => !again) ?? endings[0],
  valueOf: ({ score }) => score,
  submit(records, { summary, recording }) {
    const setup = parseSetup(recording.setup);
    if (summary.won) submitFieldRecords(records, RECORD.field(setup, setup), summary);
  },
};

export function kindOfBoard({ noGuess, grade }: Guessing): Summary['kind'] {
  return noGuess ? (grade ?? 'noGuess') : 'ordinary';
}

export function bbbvPerSecond({ bbbv, score }: Summary): number | undefined {
  return bbbv && score > 0 ? (1000 * bbbv) / score : undefined;
}

/** A game counts from its first reveal. */
export function giveUpMines(services: Services, run: SavedRun): void {
  if (!run.moves.some((move) => parseMove(move).kind === 'reveal')) return;
  const setup = parseSetup(run.setup);
  const kind = kindOf(run, minesFacts({ ...run, setup })) ?? kindOfBoard(setup);
  keepAbandoned(services, run, { mode: 'mines', kind, score: run.time });
}

/** Gives games the figures that their summaries lack, and earlier wins the records that they would have set. */
export async function completeFigures(
  { services, leaving }: ScreenContext,
  games: readonly Summary[],
  amended: () => void,
): Promise<void> {
  const { archive, records, solver } = services;
  // In this order a batch lies on few of the archive's pages.
  const lacking = games
    .filter(({ mode, zini, abandoned }) => mode === 'mines' && zini === undefined && !abandoned)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  for (let first = 0; first < lacking.length; first += BATCH) {
    const batch = await archive.withReplays(lacking.slice(first, first + BATCH));
    const figures = await solver.run(
      leaving,
      'summariseMines',
      batch.map(({ recording }) => recording),
    );
    if (!figures) return;
    const completed = batch.flatMap(({ summary, recording }, index) =>
      figures[index]
        ? [{ summary: v.parse(SUMMARY.schema, { ...summary, ...figures[index] }), recording }]
        : [],
    );
    for (const { summary, recording } of completed) {
      if (!summary.won || !maySetBest(summary)) continue;
      const setup = parseSetup(recording.setup);
      submitFieldRecords(records, RECORD.field(setup, setup), summary);
    }
    if (!(await archive.file(completed))) return;
    const done = first + BATCH;
    if (done >= lacking.length || done % SHOWN_EVERY === 0) amended();
  }
}

/** For a win without help. Returns whether its time is a new best. */
export function submitFieldRecords(
  records: RecordSink,
  field: string,
  { score, bbbv, noFlag }: Summary,
): boolean {
  if (noFlag) records.submit(RECORD.noFlag(field), score);
  if (bbbv && score > 0) records.submit(RECORD.pace(field), Math.round((1000 * score) / bbbv));
  return records.submit(field, score);
}

export function fieldRecords(
  records: Records,
  field: string,
): { time?: number; noFlag?: number; bbbvPerSecond?: number } {
  const pace = records.get(RECORD.pace(field));
  return {
    time: records.get(field),
    noFlag: records.get(RECORD.noFlag(field)),
    bbbvPerSecond: pace && 1_000_000 / pace,
  };
}
