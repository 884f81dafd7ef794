import { area } from '../grid.ts';
import { targetOf } from '../maze/buried/hinted-walk.ts';
import { generateBuried } from '../maze/cave/generate/generator.ts';
import { tourOf, worthOf } from '../maze/buried/tour.ts';
import type { Level } from '../maze/level.ts';
import type { Door } from './course.ts';
import type { DoorMove } from './moves.ts';

/** A floor whose tour is worth less has much walking for its thought, and gets a rival. */
const GOOD_ENOUGH = -4;

/** A challenge asks for the same floors once for each friend. */
const made = new Map<string, DoorMove>();

/** A door's floor, as the move that takes the door. */
export function openDoor(door: Door): DoorMove {
  const key = JSON.stringify(door);
  if (!made.has(key)) made.set(key, door.old ? oldFloor(door) : caveFloor(door));
  return made.get(key)!;
}

function caveFloor(door: Door): DoorMove {
  const levels = levelsFor(door);
  const first = levels.next().value;
  // The player waits for the first floor, and plays on while any other is made.
  const rival = door.floor > 1 && worthOfFloor(first) < GOOD_ENOUGH && levels.next().value;
  const level = rival && worthOfFloor(rival) > worthOfFloor(first) ? rival : first;
  return { kind: 'door', index: door.index, level };
}

function oldFloor(door: Door): DoorMove {
  const { index, grade } = door;
  for (const levels = levelsFor(door); ;) {
    const level = levels.next().value;
    const target = targetOf(level);
    if (target) return { kind: 'door', index, level, old: { grade, target: target.steps } };
  }
}

function* levelsFor(door: Door): Generator<Level, never> {
  for (let seed = door.seed; ; seed = (seed + 1) >>> 0) {
    const level = generateBuried({ ...door, seed, gems: !door.old });
    if (level) yield level;
  }
}

function worthOfFloor(level: Level): number {
  const tour = tourOf(level, 'hard', area(level));
  return tour.left === 0 ? worthOf(tour) : -Infinity;
}
