// Where a game's time went. Times are milliseconds, and none is charged twice.
import type { Turn } from '../../history.ts';
import { sumBy } from '../../math.ts';
import { LINE_NAMES, type PatternName } from '../solver/pattern-names.ts';
import type { Reasoning } from './reasoning.ts';
import type { Guess } from './review.ts';
import type { Waste } from './waste.ts';

/** The pace of a game with too few easy moves to show its own. */
const USUAL_PACE_MS = 500;
const LEAST_EASY_MOVES = 5;
/** Past this, the player was more likely away than thinking. */
const LONGEST_THOUGHT_MS = 30_000;
/** A trend compares two halves of at least this many games. */
const LEAST_HALF = 3;

export type Cause =
  Exclude<PatternName, 'single'> | `reduced ${(typeof LINE_NAMES)[number]}` | 'waste' | 'guess' | 'slip';

export interface Cost {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly cause: Cause;
  readonly time: number;
  /** What the player was looking for. */
  readonly pattern?: Exclude<PatternName, 'single'>;
}

/** One game's costs, added up. */
export type CostTotals = Partial<Record<Cause, number>>;

export interface MeanCost {
  readonly cause: Cause;
  readonly time: number;
  /** The means of the oldest and the newest `games`, which are half of all. */
  readonly trend?: { readonly games: number; readonly from: number; readonly to: number };
}

/** How long each move took, from the one before. */
export function lengthsOf(turns: readonly Turn<unknown>[]): number[] {
  return turns.map(({ time }, index) => time - (turns[index - 1]?.time ?? time));
}

/** The median length of the easy moves, if there are enough. */
export function paceOf(lengths: readonly number[], reasoning: readonly Reasoning[]): number | undefined {
  const easy = Float64Array.from(lengths.filter((_, index) => index > 0 && reasoning[index].kind === 'easy'));
  return easy.length < LEAST_EASY_MOVES ? undefined : easy.sort()[easy.length >> 1];
}

export function findCosts(
  lengths: readonly number[],
  reasoning: readonly Reasoning[],
  guesses: readonly Guess[],
  waste: readonly Waste[],
): Cost[] {
  const pace = paceOf(lengths, reasoning) ?? USUAL_PACE_MS;
  const guessAt = new Map(guesses.map((guess) => [guess.moveIndex, guess]));
  const wasted = new Set(waste.map(({ moveIndex }) => moveIndex));
  const costs: Cost[] = [];
  /** The time played that is not charged yet: what a loss would throw away. */
  let atStake = 0;
  reasoning.forEach((step, moveIndex) => {
    const charge = (cause: Cause, amount: number, pattern?: Cost['pattern']): void => {
      const time = Math.round(amount);
      if (time <= 0) return;
      costs.push({ moveIndex, cause, time, pattern });
      atStake -= time;
    };
    const length = Math.min(lengths[moveIndex], LONGEST_THOUGHT_MS);
    atStake += length;
    if (step.kind === 'pattern') {
      const { name, given } = step.explanation.pattern;
      const line = given.length > 0 && LINE_NAMES.find((one) => one === name);
      if (name !== 'single') charge(line ? `reduced ${line}` : name, length - pace, name);
    }
    if (wasted.has(moveIndex)) charge('waste', Math.min(length, pace));
    const guess = guessAt.get(moveIndex);
    if (guess?.slip || guess?.verdict.kind === 'needless')
      charge(guess.slip ? 'slip' : 'guess', guess.verdict.risk * atStake);
  });
  return costs;
}

export function totalCosts(costs: readonly Cost[]): CostTotals {
  const totals: CostTotals = {};
  for (const { cause, time } of costs) totals[cause] = (totals[cause] ?? 0) + time;
  return totals;
}

/** What each cause costs a game, the largest first. The games come oldest first. */
export function meanCosts(games: readonly CostTotals[]): MeanCost[] {
  const half = games.length >> 1;
  const causes = new Set(games.flatMap((totals) => Object.keys(totals) as Cause[]));
  return [...causes]
    .map((cause): MeanCost => {
      const meanOf = (some: readonly CostTotals[]): number =>
        sumBy(some, (totals) => totals[cause] ?? 0) / some.length;
      const trend =
        half < LEAST_HALF
          ? undefined
          : { games: half, from: meanOf(games.slice(0, half)), to: meanOf(games.slice(-half)) };
      return { cause, time: meanOf(games), trend };
    })
    .sort((a, b) => b.time - a.time);
}
