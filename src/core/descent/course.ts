// What a seed and a depth hold before any floor is made: the doors of each floor.
// These tables and the order of the rolls fix every link and daily, and tests/fixtures/descents.json pins them.
import { weekdayOf } from '../date.ts';
import type { Grade } from '../grade.ts';
import type { Size } from '../grid.ts';
import { TWISTS, type Twist } from '../maze/cave/twists.ts';
import { type Dice, MAX_SEED, dice, draw, shuffled } from '../random.ts';

export const DEPTHS = ['gentle', 'deep', 'oath'] as const;
export type Depth = (typeof DEPTHS)[number];

export const GEMS_A_FLOOR = 3;

/** Which run it is. */
export interface Course {
  readonly seed: number;
  /** `old` is a stored run of `descent/1`. */
  readonly depth: Depth | 'old';
  /** Three floors, with no doors to choose from. */
  readonly daily: boolean;
}

/** What a door tells of the floor behind it. */
export interface Door extends Size {
  /** From 1. */
  readonly floor: number;
  readonly index: number;
  /** Of the way to the stairs. */
  readonly grade: Grade;
  readonly twists: readonly Twist[];
  /** One letter a bonus. */
  readonly bonuses: string;
  /** The floor's own. */
  readonly seed: number;
  /** The floor has a step target and no gems, as in `descent/1`. */
  readonly old?: true;
}

/** The grade of each floor's stairs. */
const GRADES: Record<'run' | 'daily', Record<'gentle' | 'deep', readonly Grade[]>> = {
  run: {
    gentle: ['easy', 'easy', 'easy', 'easy', 'normal', 'normal', 'normal'],
    deep: ['normal', 'normal', 'hard', 'hard', 'hard', 'hard', 'hard'],
  },
  daily: { gentle: ['easy', 'easy', 'normal'], deep: ['normal', 'normal', 'hard'] },
};

/** Rows and columns, by the number of twists. */
// prettier-ignore
const SHAPES = [
  [[7, 9]],
  [[7, 11], [8, 10], [9, 9], [6, 13]],
  [[8, 12], [7, 13], [9, 11], [10, 10]],
  [[9, 13]],
];

/** One door has an R behind it, and on these floors the other has an F. Each F forgives a guess, so they are few. */
const F_FLOORS = [2, 5];

/** The grades of each floor's doors in `descent/1`. */
const OLD_GRADES: readonly (readonly Grade[])[] = [
  ['easy'],
  ...Array<Grade[]>(2).fill(['easy', 'normal']),
  ...Array<Grade[]>(5).fill(['normal', 'hard']),
];

/** Oath is played on Deep's floors. */
export function groundOf({ depth }: Course): 'gentle' | 'deep' {
  return depth === 'gentle' ? 'gentle' : 'deep';
}

export function lengthOf(course: Course): number {
  return (course.depth === 'old' ? OLD_GRADES : gradesOf(course)).length;
}

/** The doors of every floor, whatever the player does. A floor with one door offers no choice. */
export function doorsOf(course: Course): Door[][] {
  if (course.depth === 'old') return oldDoors(course.seed);
  const roll = dice(course.seed, 2 * Number(course.daily) + Number(groundOf(course) === 'deep'));
  const grades = gradesOf(course);
  const decks = SHAPES.map((shapes) => shuffled(shapes, roll));
  return (course.daily ? twistsOfDay(roll) : twistsOfRun(roll)).map((choices, above) => {
    const deck = decks[choices[0].length];
    // Two cards a floor, so that no floor has the shape of the one above.
    const shapes = choices.map((_, index) => deck[(2 * above + index) % deck.length]);
    const finds = shuffled(['R', F_FLOORS.includes(above + 1) ? 'F' : ''], roll);
    return choices.map((twists, index) => ({
      floor: above + 1,
      index,
      grade: grades[above],
      twists,
      rows: shapes[index][0],
      cols: shapes[index][1],
      bonuses: (twists.length > 0 ? finds[index] : '') + (twists.includes('wheels') ? 'H' : ''),
      seed: roll(MAX_SEED),
    }));
  });
}

/** Gentle from Monday to Wednesday, and Deep for the rest of the week. */
export function courseOfDay(date: string): Course & { depth: Depth } {
  const seed = draw(Number(date.replaceAll('-', '')), 0, 0);
  return { seed, depth: weekdayOf(date) < 3 ? 'gentle' : 'deep', daily: true };
}

function gradesOf(course: Course): readonly Grade[] {
  return GRADES[course.daily ? 'daily' : 'run'][groundOf(course)];
}

/** By floor and door. Each twist is on offer twice by itself, and each pair of them at least once. */
function twistsOfRun(roll: Dice): Twist[][][] {
  const alone = shuffled(TWISTS, roll).map((left) => shuffled(without(left), roll).map((twist) => [twist]));
  const paired = shuffled(TWISTS, roll).map((left) => shuffled(without(left), roll).map(without));
  return [[[]], ...alone, ...paired.slice(0, 2), [[...TWISTS]]];
}

/** Every day has all three twists. */
function twistsOfDay(roll: Dice): Twist[][][] {
  const [first, second] = shuffled(TWISTS, roll);
  return [[[first]], [[second]], [without(second)]];
}

function without(left: Twist): Twist[] {
  return TWISTS.filter((twist) => twist !== left);
}

function oldDoors(seed: number): Door[][] {
  return OLD_GRADES.map((grades, above) =>
    grades.map((grade, index) => ({
      floor: above + 1,
      index,
      grade,
      twists: [],
      ...(grade === 'easy' ? { rows: 7, cols: 9 } : { rows: 9, cols: 13 }),
      bonuses: 'RFH',
      seed: draw(seed, above + 1, index),
      old: true,
    })),
  );
}
