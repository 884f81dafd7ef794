// The floor behind a door. It rests on proofs and its own dice alone, and tests/fixtures/descents.json pins it.
import { generateBuried } from '../maze/buried/generator.ts';
import { findTarget } from '../maze/buried/target.ts';
import { draftMaze } from '../maze/draft.ts';
import type { Level } from '../maze/level.ts';
import { findPar } from '../maze/par/search.ts';
import { dice } from '../random.ts';
import type { Door } from './doors.ts';
import type { DoorMove } from './moves.ts';

const SHUFFLING = { mines: 6, openings: 8 };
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

/** A proven par is a fact about the level, which no better search can change. */
function shufflingFloor({ rows, cols, bonuses, seed }: Door): { level: Level; target: number } {
  const signs = draftMaze({ rows, cols, bonuses, ...SHUFFLING }, dice(seed, 0));
  const level = { rows, cols, signs, seed, teleport: 3, hidden: false };
  const par = findPar({ level, seed });
  if (par.kind !== 'route' || !par.proven)
    throw new Error(`No par was proven for the floor of seed ${seed}.`);
  return { level, target: par.steps + PAR_SLACK };
}
