// What the campaign teaches, each idea as a test of one move. Banning those moves bans the idea.
import { distance } from '../../../src/core/grid.ts';
import { Distances } from '../../../src/core/maze/par/distances.ts';
import { EDGE } from '../../../src/core/maze/par/ground.ts';
import type { Puzzle } from '../../../src/core/maze/par/puzzle.ts';
import { NO_ITEM, type State } from '../../../src/core/maze/par/state.ts';
import { plainSearch } from './par/plain.ts';

export type Idea = (from: State, to: State) => boolean;

export function ideasOf(puzzle: Puzzle): Record<string, Idea> {
  const { ground, start, toExit } = puzzle;
  const toStart = new Distances(ground, start.cell);
  const left = (cell: number) => toExit.from(cell, 0, 0);
  const sidesOf = (cell: number) =>
    [...ground.sides.subarray(cell * 4, cell * 4 + 4)].filter((side) => side !== EDGE);
  const isOnShortestWay = (cell: number) => toStart.from(cell, 0, 0) + left(cell) === left(start.cell);
  const isFork = (cell: number) =>
    sidesOf(cell).filter((side) => !ground.walls[side] && left(side) < left(cell)).length > 1;

  const picks: Idea = (from, to) => bonusesTaken(to) > bonusesTaken(from);
  const meetsMine: Idea = (from, to) => to.inventory.takenMines.size > from.inventory.takenMines.size;
  const breaks: Idea = (from, to) => to.inventory.broken.size > from.inventory.broken.size;
  const isFarther: Idea = (from, to) =>
    distance(ground, to.cell, ground.exit) > distance(ground, from.cell, ground.exit);
  // Beside the exit an H is spent only for its refund, so no ban on timing takes that away.
  const timesH: Idea = (from, to) => to.move === 'h' && distance(ground, from.cell, ground.exit) > 1;

  return {
    shortWay: (_, to) => isOnShortestWay(to.cell) && left(to.cell) === left(start.cell) >> 1,
    detour: (_, to) => !isOnShortestWay(to.cell),
    whereMineWas: (_, to) => to.shuffles > 0 && puzzle.visibleMine(start, to.cell) !== NO_ITEM,
    wait: (from, to) => to.cell === from.cell && to.move !== 'h',

    explode: (from, to) => meetsMine(from, to) && from.inventory.F === 0,
    defuse: (from, to) => meetsMine(from, to) && from.inventory.F > 0,
    fetch: (from, to) => picks(from, to) && !isOnShortestWay(to.cell),
    meet: (from, to) => picks(from, to) && from.shuffles > 0,

    break: breaks,
    saveR: (from, to) =>
      from.inventory.R > 0 &&
      to.cell !== from.cell &&
      !breaks(from, to) &&
      sidesOf(from.cell).some((side) => ground.walls[side] && left(side) + 1 < left(from.cell)),
    reinvestR: (from, to) => from.inventory.broken.size > 0 && to.inventory.R > from.inventory.R,
    pace: (from, to) => from.inventory.R > 0 && to.cell !== from.cell && to.cell === from.parent?.cell,
    burnR: (from, to) => from.inventory.broken.size > 0 && to.cell === from.cell && to.move !== 'h',
    breakAway: (from, to) => breaks(from, to) && isFarther(from, to),

    refund: (_, to) => to.move === 'h',
    forceShuffle: (from, to) => timesH(from, to) && to.shuffles > from.shuffles,
    delayShuffle: (from, to) => timesH(from, to) && from.steps % 5 >= 3,
    wasteH: (from, to) => timesH(from, to) && from.steps === 0,

    teleport: (_, to) => to.move === 't',
    teleportOntoBonus: (from, to) => to.move === 't' && picks(from, to),
    joinRT: (from, to) =>
      (to.move === 't' && ground.walls[from.cell] === 1) || (from.move === 't' && breaks(from, to)),
    hop: (_, to) => to.hopped !== NO_ITEM && puzzle.signs[to.hopped] !== '!',
    teleportAway: (from, to) => to.move === 't' && isFarther(from, to),

    // A level that needs both cannot be won in par by keeping to one side.
    forkAcross: (from, to) => isFork(from.cell) && 'ad'.includes(to.move),
    forkDown: (from, to) => isFork(from.cell) && 'ws'.includes(to.move),
  };
}

/** A pocket maze's tricks, as `tricks.ts` counts them, but with both ways of timing an H as one. */
export function tricksOf(puzzle: Puzzle): Record<'wait' | 'timing' | 'hop', Idea> {
  return {
    wait: ideasOf(puzzle).wait,
    timing: (from, to) => Boolean(from.parent) && from.move === 'h' && to.move !== 'h' && !puzzle.isWon(to),
    hop: (from, to) =>
      from.hopped !== NO_ITEM &&
      puzzle.signs[from.hopped] !== '!' &&
      to.cell === puzzle.cellOf(from.hopped, from) &&
      bonusesTaken(to) > bonusesTaken(from),
  };
}

export function bonusesTaken({ inventory }: State): number {
  return inventory.takenR.size + inventory.takenF.size + inventory.takenH.size + inventory.takenT.size;
}

/** The tricks without which no route comes within 2 steps of par. */
export function neededTricks(puzzle: Puzzle, par: number): string[] {
  return Object.entries(tricksOf(puzzle))
    .filter(([, isBanned]) => !plainSearch(puzzle, { limit: par + 3, isBanned }).won)
    .map(([trick]) => trick);
}

/** Whether some route at par leaves a bonus on the board or in the bag. */
export function wastesBonus(puzzle: Puzzle, par: number): boolean {
  const bonuses = Object.values(puzzle.bonuses).flat().length;
  const isBanned: Idea = (_, to) => {
    const { R, F, H, T } = to.inventory;
    return puzzle.isWon(to) && bonusesTaken(to) === bonuses && R + F + H + T === 0;
  };
  return plainSearch(puzzle, { limit: par + 1, isBanned }).won !== undefined;
}
