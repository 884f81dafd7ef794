// No search can show that a level is unwinnable, because waiting deals for ever. But a player who
// can step on and off one landing cell can wait there for every R and T, so time does not matter:
// the question is whether the exit can be reached with all of them in the bag.
import type { Cell } from '../../grid.ts';
import { EDGE, FAR, type Ground } from './ground.ts';
import type { Puzzle } from './puzzle.ts';

/** True only when no route can ever win. It is false, too, when stopped before it knows. */
export function isHopeless(puzzle: Puzzle, landing: readonly Cell[], shouldStop: () => boolean): boolean {
  const { ground, bonuses } = puzzle;
  const { cell, inventory } = puzzle.start;
  const [R, T] = canFetch(puzzle, landing)
    ? [inventory.R + bonuses.R.length, inventory.T + bonuses.T.length]
    : [inventory.R, inventory.T];
  let breaks: Uint16Array = new Uint16Array(ground.walls.length).fill(FAR);
  breaks[ground.exit] = 0;
  for (let teleports = 0; !shouldStop(); teleports++) {
    tunnel(ground, breaks);
    if (breaks[cell] <= R) return false;
    const before = breaks;
    breaks = ground
      .leastInRange(before.map((count, at) => (ground.walls[at] ? FAR : count)))
      .map((least, at) => Math.min(least, before[at]));
    if (teleports === T || breaks.every((count, at) => count === before[at])) return true;
  }
  return false;
}

/** Whether the player might ever step onto a cell where bonuses land. */
function canFetch({ ground, start }: Puzzle, landing: readonly Cell[]): boolean {
  if (start.inventory.R > 0) return true;
  if (start.inventory.T > 0 && ground.inRange(start.cell).some((cell) => !ground.walls[cell])) return true;
  const steps = new Uint16Array(ground.walls.length).fill(FAR);
  steps[start.cell] = 0;
  ground.spread(steps);
  const canMove = steps.some((count, cell) => count === 1 && !ground.walls[cell]);
  return canMove && landing.some((cell) => steps[cell] < FAR);
}

/** Lowers each cell's count of walls to break by walking and breaking, one wall deeper each round. */
function tunnel({ walls, sides }: Ground, breaks: Uint16Array): void {
  const rounds: Cell[][] = [];
  breaks.forEach((count, cell) => count < FAR && (rounds[count] ??= []).push(cell));
  for (let round = 0; round < rounds.length; round++) {
    for (const cell of rounds[round] ?? []) {
      const count = breaks[cell] + walls[cell];
      for (const other of sides.subarray(cell * 4, cell * 4 + 4)) {
        if (other === EDGE || breaks[other] <= count) continue;
        breaks[other] = count;
        (rounds[count] ??= []).push(other);
      }
    }
  }
}
