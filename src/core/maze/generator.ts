import { type Size, area, checkSize } from '../grid.ts';
import { Problem } from '../problem.ts';
import { checkSeed, dice } from '../random.ts';
import { type Recipe, draftMaze } from './draft.ts';
import type { Level } from './level.ts';
import { findPar } from './par/search.ts';
import { sightedSteps } from './sighted.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DEFAULT_SIDE: Record<Difficulty, number> = { easy: 11, normal: 15, hard: 19 };
export const MIN_MAZE_SIDE = 5;

export interface MazeOrder extends Size {
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly hidden: boolean;
}

const RECIPES: Record<Difficulty, Pick<Recipe, 'mines' | 'bonuses'>> = {
  easy: { mines: 10, bonuses: 'RFHHT' },
  normal: { mines: 15, bonuses: 'RRFFHHHT' },
  hard: { mines: 20, bonuses: 'RRFFHHT' },
};

const OPENINGS = 8;

/** A free teleport would win on the spot. */
const TELEPORT = 3;

/** A board gets one set of bonuses for each this many cells, or it would be a bare walk. */
const CELLS_A_SET = 1000;

/** A level is drawn again unless looking past the next shuffle gains this many steps. */
const MIN_GAIN = 3;
const MAX_DRAFTS = 12;
const STATES_A_DRAFT = 6000;

/** On larger boards foresight all but always pays, and asking would be slow. */
const MAX_JUDGED_CELLS = 25 * 25;

/** A level that can be won on foot. One order gives one level on every machine. */
export function generateMaze({ rows, cols, seed, difficulty, hidden }: MazeOrder): Level {
  const size = { rows, cols };
  checkSize(size);
  if (Math.min(rows, cols) < MIN_MAZE_SIDE)
    throw new Problem('mazeTooSmall', { ...size, min: MIN_MAZE_SIDE });
  checkSeed(seed);
  const sets = Math.ceil(area(size) / CELLS_A_SET);
  const { mines, bonuses } = RECIPES[difficulty];
  const recipe = { ...size, mines, bonuses: bonuses.repeat(sets), openings: OPENINGS };
  // Round 0 is the one that no shuffle uses.
  const roll = dice(seed, 0);
  for (let drafts = 1; ; drafts++) {
    const level = { ...size, signs: draftMaze(recipe, roll), seed, teleport: TELEPORT, hidden: false };
    if (drafts === MAX_DRAFTS || area(size) > MAX_JUDGED_CELLS || rewardsForesight(level, seed)) {
      return { ...level, hidden };
    }
  }
}

function rewardsForesight(level: Level, seed: number): boolean {
  const best = findPar({ level, seed }, { maxStates: STATES_A_DRAFT });
  return best.kind === 'route' && sightedSteps({ level, seed }) - best.steps >= MIN_GAIN;
}
