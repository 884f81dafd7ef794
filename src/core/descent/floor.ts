import { targetOf } from '../maze/buried/hinted-walk.ts';
import { generateBuried } from '../maze/cave/generator.ts';
import type { Door } from './course.ts';
import type { DoorMove } from './moves.ts';

/** Makes a door's floor, as the move that takes the door. */
export function openDoor(door: Door): DoorMove {
  const { index, grade, old } = door;
  for (let seed = door.seed; ; seed = (seed + 1) >>> 0) {
    const level = generateBuried({ ...door, seed, gems: !old });
    if (level && !old) return { kind: 'door', index, level };
    const target = level && targetOf(level);
    if (target) return { kind: 'door', index, level, old: { grade, target: target.steps } };
  }
}
