// The floor behind a door. It rests on proofs and its own dice alone, and tests/fixtures/descents.json pins it.
import { type Cell, DIRECTIONS, beside } from '../grid.ts';
import { generateBuried } from '../maze/buried/generator.ts';
import { sideTable, walkCosts } from '../maze/buried/steps.ts';
import { findTarget } from '../maze/buried/target.ts';
import { draftMaze } from '../maze/generate/draft.ts';
import { USUAL_RULES } from '../maze/level-rules.ts';
import type { Level } from '../maze/level.ts';
import { findPar } from '../maze/par/search.ts';
import { MazeGame, type MazeSetup } from '../maze/rules.ts';
import { H_REFUND, MINE_PENALTY } from '../maze/step.ts';
import { dice } from '../random.ts';
import type { Door } from './doors.ts';
import type { DoorMove } from './moves.ts';

const SHUFFLING = { mines: 12, openings: 16 };
/** Par knows every shuffle and a player only the next, so a shuffling floor's target allows this many more steps. */
const PAR_SLACK = 2;

/** Makes a door's floor, as the move that takes the door. */
export function openDoor(door: Door): DoorMove {
  const floor = door.kind === 'buried' ? buriedFloor(door) : shufflingFloor(door);
  return { kind: 'door', index: door.index, grade: door.grade, ...floor };
}

function buriedFloor(door: Door): { level: Level; target: number } {
  for (let seed = door.seed; ; seed = (seed + 1) >>> 0) {
    const level = generateBuried({ ...door, seed });
    const target = level && findTarget(level);
    if (target) return { level, target: target.steps };
  }
}

/**
 * Drawn again until simply walking meets a mine, while par is too low to hold an explosion.
 * Both are facts about the level, which no better search can change.
 */
function shufflingFloor(door: Door): { level: Level; target: number } {
  const { rows, cols, bonuses } = door;
  for (let seed = door.seed; ; seed = (seed + 1) >>> 0) {
    const signs = draftMaze({ rows, cols, bonuses, ...SHUFFLING }, dice(seed, 0));
    const setup = { level: { rows, cols, signs, seed, rules: USUAL_RULES }, seed };
    if (hasClearWalk(setup)) continue;
    const par = findPar(setup);
    if (par.kind !== 'route' || !par.proven)
      throw new Error(`No par was proven for the floor of seed ${seed}.`);
    if (par.steps < rows + cols - 2 + MINE_PENALTY - H_REFUND)
      return { level: setup.level, target: par.steps + PAR_SLACK };
  }
}

/** Whether any shortest walk reaches the exit without an explosion. */
function hasClearWalk(setup: MazeSetup): boolean {
  const { level } = setup;
  const left = walkCosts(sideTable(level), [level.signs.indexOf('E')], (cell) =>
    level.signs[cell] === '#' ? Infinity : 1,
  );
  const game = new MazeGame(setup);
  const isClearFrom = (cell: Cell): boolean =>
    left[cell] === 0 ||
    DIRECTIONS.some((direction) => {
      const next = beside(level, cell, direction);
      if (next === undefined || level.signs[next] === '#' || left[next] >= left[cell]) return false;
      const exploded = game.play({ kind: 'step', direction }).some(({ kind }) => kind === 'exploded');
      const isClear = !exploded && isClearFrom(next);
      game.undo();
      return isClear;
    });
  return isClearFrom(level.signs.indexOf('B'));
}
