// npx tsx scripts/find-levels.ts TRICKS BONUSES ROWS COLS LENGTH CLIMBS, as in `wait,hurry,hop HHR 5 7 11 5000`:
// grows pocket mazes on a theme too rare for the game to wait for, and prints each as a line of JSON.
import { climb } from '../src/core/maze/generate/pocket.ts';
import { TRICKS } from '../src/core/maze/generate/tricks.ts';
import { writeLevel } from '../src/core/maze/level.ts';
import { Puzzle } from '../src/core/maze/par/puzzle.ts';
import { parseChoice } from '../src/core/parse.ts';
import { dice } from '../src/core/random.ts';
import { countRoutes, plainSearch } from '../tests/core/maze/par/plain.ts';

const [names, bonuses, ...figures] = process.argv.slice(2);
const tricks = names.split(',').map((name) => parseChoice('TRICKS', name, TRICKS));
const [rows, cols, length, climbs] = figures.map(Number);

for (let seed = 1; seed <= climbs; seed++) {
  const level = climb({ rows, cols, tricks, bonuses, length, together: true }, dice(seed, 0));
  if (!level) continue;
  const puzzle = new Puzzle({ level, seed: level.seed });
  const par = plainSearch(puzzle).won!.steps;
  console.log(JSON.stringify({ tricks, par, routes: countRoutes(puzzle, par), level: writeLevel(level) }));
}
