import { type Size, area, checkSize } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { checkSeed, dice, draw } from '../../random.ts';
import { range } from '../../math.ts';
import { USUAL_RULES, levelRules } from '../level-rules.ts';
import type { Level } from '../level.ts';
import { isUnbeatable } from '../par/search.ts';
import type { MazeSetup } from '../rules.ts';
import { BOTS, botSteps } from '../solver/bot.ts';
import { type Recipe, draftMaze } from './draft.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const DEFAULT_SIDE: Record<Difficulty, number> = { easy: 11, normal: 15, hard: 19 };
export const MIN_MAZE_SIDE = 5;

export interface MazeOrder extends Size {
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly hidden?: boolean;
}

const RECIPES: Record<Difficulty, Pick<Recipe, 'mines' | 'bonuses'>> = {
  easy: { mines: 10, bonuses: 'RFHHT' },
  normal: { mines: 15, bonuses: 'RRFFHHHT' },
  hard: { mines: 20, bonuses: 'RRFFHHT' },
};

const OPENINGS = 8;

/** A board gets one set of bonuses for each this many cells, or it would be a bare walk. */
const CELLS_A_SET = 1000;

/** Past this many drafts, a fair maze will do even if its preview matters little. */
const CHOOSY_DRAFTS = 40;
const MAX_DRAFTS = 250;
const MAX_SEEDS = 100;

/** On larger boards a fair draft is too rare, and too slow to judge. */
const MAX_JUDGED_CELLS = 19 * 19;

export interface GeneratedMaze extends Level {
  /** `gaveUp`: no draft was fair. `unjudged`: the board is too large, or its mines are hidden. */
  readonly fairness: 'fair' | 'gaveUp' | 'unjudged';
}

/** A level that can be won on foot, and if possible a fair one. One order gives one level on every machine. */
export function generateMaze(order: MazeOrder, maxDrafts = MAX_DRAFTS): GeneratedMaze {
  const nextDraft = drafter(order);
  const rules = levelRules({ ...USUAL_RULES, mines: order.hidden ? 'hidden' : 'visible' });
  if (area(order) > MAX_JUDGED_CELLS) return { ...nextDraft(), rules, fairness: 'unjudged' };
  const fair = chooseFair(nextDraft, order.seed, maxDrafts);
  const fairness = order.hidden ? 'unjudged' : fair ? 'fair' : 'gaveUp';
  return { ...(fair ?? nextDraft()), rules, fairness };
}

/** Whether the generator answers for the fairness of such a level. */
export function isJudged(level: Level): boolean {
  return !level.rules.unseen && area(level) <= MAX_JUDGED_CELLS;
}

/** Other shuffles on which a level is fair, if any turn up. */
export function fairSeed(level: Level, from: number): number | undefined {
  return range(MAX_SEEDS)
    .map((round) => draw(from, round, 0))
    .find((seed) => fairPar({ level, seed }) !== undefined);
}

/** Gives an order's drafts one after another, with their mines visible. */
export function drafter({ rows, cols, seed, difficulty }: Omit<MazeOrder, 'hidden'>): () => Level {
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
  return () => ({ ...size, signs: draftMaze(recipe, roll), seed, rules: USUAL_RULES });
}

/** Drafts are judged by the hundred. */
const QUICK_BOTS = BOTS.map((bot) => ({ ...bot, isQuick: true }));

function chooseFair(nextDraft: () => Level, seed: number, maxDrafts: number): Level | undefined {
  let fair: Level | undefined;
  for (let drafts = 0; drafts < maxDrafts && !(fair && drafts >= CHOOSY_DRAFTS); drafts++) {
    const level = nextDraft();
    const par = fairPar({ level, seed }, QUICK_BOTS);
    if (par === undefined) continue;
    if (needsPreview({ level, seed }, par, PREVIEW_WORTH, QUICK_BOTS)) return level;
    fair ??= level;
  }
  return fair;
}

/** A level whose proof takes more states counts as unfair, which bounds the work. */
const PROOF_STATES = 20_000;

/** The preview matters on a level where it saves this many steps. */
const PREVIEW_WORTH = 3;

/**
 * The par of a level with visible mines, if it is fair. Par knows every shuffle, and the screen shows one. A level and
 * seed are fair when that makes no difference: par is proven, and every bot reaches it. One bot alone could do so by a
 * lucky tie. The cheap tests come first.
 */
export function fairPar(setup: MazeSetup, bots = BOTS): number | undefined {
  const [first, ...others] = bots;
  const steps = botSteps(setup, first);
  const agree = steps < Infinity && others.every((bot) => botSteps(setup, bot, steps) === steps);
  return agree && isUnbeatable(setup, steps, PROOF_STATES) ? steps : undefined;
}

/** Whether every bot misses par by `margin` or more when it ignores the preview. */
export function needsPreview(setup: MazeSetup, par: number, margin = PREVIEW_WORTH, bots = BOTS): boolean {
  return bots.every((bot) => botSteps(setup, { ...bot, preview: false }, par + margin - 1) === Infinity);
}
