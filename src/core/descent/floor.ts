// The floor behind a door. Levels of one order differ widely in how much of them is thought and how much
// walking, so a few are made, and the one that plays best is kept.
import { type Cell, distance } from '../grid.ts';
import { targetOf } from '../maze/buried/hinted-walk.ts';
import { generateBuried } from '../maze/cave/generator.ts';
import { tourOf, worthOf } from '../maze/cave/tour.ts';
import { type Level, cellsWith } from '../maze/level.ts';
import type { Door } from './course.ts';
import type { DoorMove } from './moves.ts';

/** The player waits for the first floor, and plays on while any other is made. */
const CANDIDATES = { first: 2, later: 4 };
/** A tour of this worth is among the best quarter, and ends the search. */
const GOOD_ENOUGH = -10;

/** A challenge asks for the same floors once for each friend. */
const made = new Map<string, DoorMove>();

/** A door's floor, as the move that takes the door. */
export function openDoor(door: Door): DoorMove {
  const key = JSON.stringify(door);
  if (!made.has(key)) made.set(key, makeFloor(door));
  return made.get(key)!;
}

function makeFloor(door: Door): DoorMove {
  const { index, grade, old } = door;
  const limit = door.floor === 1 ? CANDIDATES.first : CANDIDATES.later;
  const candidates: { level: Level; worth: number }[] = [];
  for (let seed = door.seed; ; seed = (seed + 1) >>> 0) {
    const level = generateBuried({ ...door, seed, gems: !old });
    const target = level && old && targetOf(level);
    if (target) return { kind: 'door', index, level, old: { grade, target: target.steps } };
    if (!level || old) continue;
    candidates.push({ level, worth: worthOfFloor(level) });
    const best = candidates.reduce((a, b) => (b.worth > a.worth ? b : a));
    if (best.worth >= GOOD_ENOUGH || candidates.length === limit)
      return { kind: 'door', index, level: best.level };
  }
}

/** For a player who takes the gems as they come on the way to the stairs. */
function worthOfFloor(level: Level): number {
  const [start, exit] = ['B', 'E'].map((sign) => level.signs.indexOf(sign));
  const along = (cell: Cell): number => distance(level, start, cell) - distance(level, cell, exit);
  const tour = tourOf(
    level,
    'hard',
    cellsWith(level, 'G').sort((a, b) => along(a) - along(b)),
  );
  return tour.left === 0 ? worthOf(tour) : -Infinity;
}
