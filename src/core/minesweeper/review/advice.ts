// The one thing most worth practising. Each fault is priced in milliseconds, and the dearest kind wins.
import type { PatternName } from '../solver/pattern-names.ts';
import type { Guess, Pause } from './review.ts';
import type { PatternProof } from '../solver/pattern.ts';
import type { GuessVerdict } from '../solver/verdict.ts';
import type { Waste, WasteReason } from './waste.ts';

/** A loss that could have been avoided outweighs any pause. */
const LOSS_MS = 1e9;
/** A guess that was survived costs its risk of having to play this long again. */
const GAME_MS = 60_000;
const CLICK_MS = 250;
/** Less than this is nothing to work on. */
const LEAST_MS = 1500;
/** A forced guess is a fault only if another cell was safer by this much. */
const LEAST_EXTRA_RISK = 0.05;

type Topic =
  | { readonly kind: 'pattern'; readonly pattern: PatternName }
  | { readonly kind: 'waste'; readonly reason: WasteReason }
  /** Checking flags before a chord, beginning at the mark, and taking the safest of the guesses. */
  | { readonly kind: 'wrongFlag' | 'start' | 'odds' };

/** `moveIndexes` are the moves that show it, the worst first. */
export type Advice = Topic & { readonly moveIndexes: number[] };

interface Fault {
  readonly topic: Topic;
  readonly moveIndex: number;
  readonly cost: number;
}

export function advise(
  guesses: readonly Guess[],
  pauses: readonly Pause[],
  waste: readonly Waste[],
): Advice | undefined {
  const faults: Fault[] = [];
  for (const { moveIndex, verdict, lost } of guesses) {
    const topic = topicOf(verdict);
    const risk = verdict.risk - (verdict.kind === 'forced' ? verdict.lowest : 0);
    if (topic) faults.push({ topic, moveIndex, cost: lost ? LOSS_MS : risk * GAME_MS });
  }
  for (const { moveIndex, length, explanation } of pauses) {
    if (explanation) faults.push({ topic: patternOf(explanation), moveIndex, cost: length });
  }
  for (const { moveIndex, reason } of waste)
    faults.push({ topic: { kind: 'waste', reason }, moveIndex, cost: CLICK_MS });

  const byTopic = new Map<string, { advice: Advice; total: number }>();
  for (const { topic, moveIndex, cost } of faults.sort((a, b) => b.cost - a.cost)) {
    const key = Object.values(topic).join();
    const sum = byTopic.get(key) ?? { advice: { ...topic, moveIndexes: [] }, total: 0 };
    sum.advice.moveIndexes.push(moveIndex);
    sum.total += cost;
    byTopic.set(key, sum);
  }
  return [...byTopic.values()].sort((a, b) => b.total - a.total).find(({ total }) => total >= LEAST_MS)
    ?.advice;
}

function topicOf(verdict: GuessVerdict): Topic | undefined {
  if (verdict.wrongFlags.length > 0) return { kind: 'wrongFlag' };
  if (verdict.explanation) return patternOf(verdict.explanation);
  if (verdict.kind === 'needless') return { kind: 'start' };
  return verdict.risk - verdict.lowest >= LEAST_EXTRA_RISK ? { kind: 'odds' } : undefined;
}

function patternOf({ pattern }: PatternProof): Topic {
  return { kind: 'pattern', pattern: pattern.name };
}
