// npx tsx scripts/find-levels.ts FROM TO: tries those seeds for small campaign levels that join two
// ideas, and prints each find as a line of JSON. Choosing among the finds is left to the reader.
import { area } from '../src/core/grid.ts';
import { draftMaze } from '../src/core/maze/generate/draft.ts';
import { fairPar, needsPreview } from '../src/core/maze/generate/fair.ts';
import { USUAL_RULES } from '../src/core/maze/level-rules.ts';
import { type Level, writeLevel } from '../src/core/maze/level.ts';
import { writeMove } from '../src/core/maze/moves.ts';
import { walk } from '../src/core/maze/par/beam.ts';
import { Puzzle } from '../src/core/maze/par/puzzle.ts';
import { movesTo, trail } from '../src/core/maze/par/state.ts';
import { dice, pickToFront } from '../src/core/random.ts';
import { ideasOf } from '../tests/core/maze/ideas.ts';
import { countRoutes, plainSearch } from '../tests/core/maze/par/plain.ts';

const SIZES = [
  { rows: 3, cols: 9 },
  { rows: 5, cols: 5 },
  { rows: 5, cols: 7 },
  { rows: 5, cols: 7 },
  { rows: 5, cols: 9 },
];
const BONUSES = ['R', 'RR', 'RF', 'RH', 'RT', 'FH', 'FT', 'HH', 'HT', 'TT', 'RHT', 'RFH'];

/** The ideas that can surprise. The others come with nearly every route. */
const IDEAS = [
  'wait',
  'explode',
  'defuse',
  'saveR',
  'reinvestR',
  'pace',
  'burnR',
  'breakAway',
  'forceShuffle',
  'delayShuffle',
  'wasteH',
  'teleportOntoBonus',
  'teleportAway',
  'joinRT',
  'hop',
];

const MARGIN = 4;
const MAX_PAR = 16;
const MAX_ROUTES = 2;
const MAX_STATES = 1500;

/** A small maze with a few cells turned from wall to floor or back, and its start anywhere on the left. */
function draft(seed: number): Level {
  const roll = dice(seed, 0);
  const size = SIZES[roll(SIZES.length)];
  const signs = [...draftMaze({ ...size, mines: 0, bonuses: '', openings: 0 }, roll).replace('B', '.')];
  for (let turns = roll(5); turns > 0; turns--) {
    const cell = roll(area(size) - 1);
    signs[cell] = signs[cell] === '#' ? '.' : '#';
  }
  signs[roll(size.rows) * size.cols + roll(2)] = 'B';
  const floor = [...signs.keys()].filter((cell) => signs[cell] === '.');
  const items = [...BONUSES[roll(BONUSES.length)], ...'!'.repeat(2 + roll(4))].slice(0, floor.length - 1);
  pickToFront(floor, items.length, roll);
  items.forEach((sign, index) => (signs[floor[index]] = sign));
  return { ...size, signs: signs.join(''), seed, rules: USUAL_RULES };
}

function judge(seed: number): object | undefined {
  const level = draft(seed);
  const setup = { level, seed };
  const puzzle = new Puzzle(setup);
  const obvious = walk(puzzle)?.steps;
  if (obvious === undefined) return undefined;
  const limit = Math.min(obvious - MARGIN, MAX_PAR) + 1;
  const { won } = plainSearch(puzzle, { limit, maxStates: MAX_STATES });
  if (!won || won.shuffles === 0) return undefined;

  const par = won.steps;
  const tests = ideasOf(puzzle);
  const used = IDEAS.filter((idea) => trail(won).some((state) => tests[idea](state.parent!, state)));
  if (used.length < 2 || !needsPreview(setup, par)) return undefined;
  const routes = countRoutes(puzzle, par);
  if (routes > MAX_ROUTES || fairPar(setup) !== par) return undefined;
  const ideas = used.filter((idea) => !plainSearch(puzzle, { limit: par + 1, isBanned: tests[idea] }).won);
  if (ideas.length < 2) return undefined;
  const route = movesTo(level, won).map(writeMove).join(' ');
  return { ideas, par, obvious, routes, route, level: writeLevel(level) };
}

const [from, to] = process.argv.slice(2).map(Number);
for (let seed = from; seed <= to; seed++) {
  const found = judge(seed);
  if (found) console.log(JSON.stringify(found));
}
