// npx tsx scripts/solver/book.ts: writes the book anew. A guess decides which openings follow it, so the
// book grows by turns: find the commonest openings that it lacks, and search each of them deeply.
import { writeFileSync } from 'node:fs';
import { batchesOf, mapOnThreads } from '../../bench/threads.ts';
import { type Opening, countOpenings, searchOpening } from './openings.ts';

const FILE = new URL('../../src/core/minesweeper/solver/guess/book.json', import.meta.url);
const OPENINGS = import.meta.resolve('./openings.ts');
const GAMES = { first: 1_200_000_000, games: 100_000 };
/** An opening has to come up in so many of those games. */
const COMMON = 40;

const book: Record<string, number> = {};
for (;;) {
  const jobs = batchesOf(GAMES, 10_000).map((batch) => ({ ...batch, book }));
  const tallies = await mapOnThreads(OPENINGS, countOpenings, jobs);
  const all = new Map<string, Opening>();
  for (const [name, { position, games }] of tallies.flatMap((tally) => [...tally]))
    all.set(name, { position, games: games + (all.get(name)?.games ?? 0) });
  const common = [...all]
    .filter(([, { games }]) => games >= COMMON)
    .sort(([, a], [, b]) => b.games - a.games);
  if (common.length === 0) break;
  const cells = await mapOnThreads(
    OPENINGS,
    searchOpening,
    common.map(([, { position }]) => position),
  );
  common.forEach(([name], index) => (book[name] = cells[index]));
  console.log(`${Object.keys(book).length} openings`);
}
writeFileSync(FILE, `${JSON.stringify(book, undefined, 2)}\n`);
