// A seed gives the same doors in every release, so these tables and the order of the rolls are fixed for good.
import type { Grade } from '../grade.ts';
import type { Size } from '../grid.ts';
import { MAX_SEED, dice, draw } from '../random.ts';

export type FloorKind = 'buried' | 'shuffling';

/** What a door tells of the floor behind it. */
export interface Door extends Size {
  /** From 1. */
  readonly floor: number;
  /** 0 for the easier door, 1 for the harder. */
  readonly index: number;
  readonly kind: FloorKind;
  /** A shuffling floor counts as easy. */
  readonly grade: Grade;
  /** One letter a bonus. */
  readonly bonuses: string;
  /** The floor's own. */
  readonly seed: number;
}

/** The grades of each floor's doors. The first floor has one door, which needs no choosing. */
const PLAN: readonly (readonly Grade[])[] = [
  ['easy'],
  ['easy', 'normal'],
  ['easy', 'normal'],
  ['normal', 'hard'],
  ['normal', 'hard'],
  ['normal', 'hard'],
  ['normal', 'hard'],
  ['normal', 'hard'],
];
export const FLOORS = PLAN.length;

export const FLOOR_SIZES: Record<Grade, Size> = {
  easy: { rows: 7, cols: 9 },
  normal: { rows: 9, cols: 13 },
  hard: { rows: 11, cols: 15 },
};
const BONUSES: Record<Grade, readonly string[]> = {
  easy: ['H', 'F', 'R', 'HH'],
  normal: ['FH', 'RH', 'HH', 'RF', 'HT'],
  hard: ['RFH', 'FHH', 'RHH', 'FT', 'HHT', 'RHT'],
};

/** On these floors, one easier door in four leads to a shuffling maze. */
const SHUFFLING_FLOORS = [3, 4, 5, 6];
const SHUFFLING_ODDS = 4;
const SHUFFLING = { kind: 'shuffling', grade: 'easy', rows: 7, cols: 9, bonuses: 'RFH' } as const;

export const GEMS: Record<Grade, number> = { easy: 1, normal: 2, hard: 3 };

/** For the hardest door and the target of every floor. */
export const MOST_GEMS = PLAN.reduce((gems, grades) => gems + GEMS[grades.at(-1)!] + 1, 0);

/** The doors to a floor of a run, whatever the player did above. None past the last floor. */
export function doorsOf(seed: number, floor: number): Door[] {
  const roll = dice(seed, floor);
  const isShuffling = roll(SHUFFLING_ODDS) === 0 && SHUFFLING_FLOORS.includes(floor);
  return (PLAN[floor - 1] ?? []).map((grade, index) => ({
    floor,
    index,
    kind: 'buried',
    grade,
    // The last floor is a large one behind either door.
    ...FLOOR_SIZES[floor === FLOORS ? 'hard' : grade],
    bonuses: BONUSES[grade][roll(BONUSES[grade].length)],
    seed: roll(MAX_SEED),
    ...(isShuffling && index === 0 && SHUFFLING),
  }));
}

/** The seed of a day's Descent, given as YYYY-MM-DD. */
export function dailyDescent(date: string): number {
  return draw(Number(date.replaceAll('-', '')), 0, 0);
}
