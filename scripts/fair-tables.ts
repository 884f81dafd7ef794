// npx tsx scripts/fair-tables.ts days|classic|free FILE: chooses the daily mazes' drafts, or Classic's
// seeds. It adds to what FILE holds and saves as it goes, so it can be stopped and run again.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { DAYS_A_WEEK } from '../src/core/date.ts';
import { CLASSIC } from '../src/core/maze/classic.ts';
import { dayDraft } from '../src/core/maze/generate/day-draft.ts';
import { fairPar, needsPreview } from '../src/core/maze/generate/fair.ts';
import { withRules } from '../src/core/maze/level-rules.ts';
import type { Level } from '../src/core/maze/level.ts';
import type { MazeSetup } from '../src/core/maze/rules.ts';

interface Table {
  readonly length: number;
  readonly next: (chosen: readonly number[]) => number;
}

const TABLES: Record<string, Table | undefined> = {
  days: {
    // Ten years, in whole weeks.
    length: 522 * DAYS_A_WEEK,
    next: ({ length: day }) => firstFrom(0, (draft) => isGoodDaily(dayDraft(day, draft))),
  },
  classic: seedsOf(CLASSIC),
  free: seedsOf(withRules(CLASSIC, { teleport: 'anywhere' })),
};

function seedsOf(level: Level): Table {
  return {
    length: 500,
    next: (chosen) => firstFrom((chosen.at(-1) ?? 0) + 1, (seed) => isGood({ level, seed }, 0)),
  };
}

/** A large maze that lucky bonuses cut short would spoil the week's rise. */
function isGoodDaily(setup: MazeSetup): boolean {
  return isGood(setup, setup.level.rows + setup.level.cols - 4);
}

function isGood(setup: MazeSetup, minPar: number): boolean {
  const par = fairPar(setup);
  return par !== undefined && par >= minPar && needsPreview(setup, par);
}

function firstFrom(start: number, isWanted: (candidate: number) => boolean): number {
  let candidate = start;
  while (!isWanted(candidate)) candidate++;
  return candidate;
}

const [name, file] = process.argv.slice(2);
const table = TABLES[name];
if (!table || !file) throw new Error(`Name a table (${Object.keys(TABLES).join(', ')}) and its file.`);
const chosen: number[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
while (chosen.length < table.length) {
  chosen.push(table.next(chosen));
  writeFileSync(file, JSON.stringify(chosen));
}
