// The one thing most worth practising. Each fault is priced in milliseconds, and the dearest kind wins.
import type { PatternName } from '../solver/pattern-names.ts';
import type { Cost } from './costs.ts';
import type { Guess, Slip } from './review.ts';
import type { Waste, WasteReason } from './waste.ts';

/** A loss that could have been avoided outweighs any pause. */
const LOSS_MS = 1e9;
/** A guess that was survived costs its risk of having to play this long again. */
const GAME_MS = 60_000;
/** Less than this is nothing to work on. */
const LEAST_MS = 1500;
/** A forced guess is a fault only if another cell was safer by this much. */
const LEAST_EXTRA_RISK = 0.05;

type Topic =
  /** A `gap` is a pattern that was missed. Any other was found, but slowly. */
  | { readonly kind: 'gap' | 'slow'; readonly pattern: Exclude<PatternName, 'single'> }
  | { readonly kind: 'slip'; readonly slip: Slip }
  | { readonly kind: 'waste'; readonly reason: WasteReason }
  /** Checking flags before a chord, beginning at the mark, looking for an easy move, and taking the safest guess. */
  | { readonly kind: 'wrongFlag' | 'start' | 'look' | 'odds' };

/** `moveIndexes` are the moves that show it, the worst first. For `slow` and `waste`, `cost` is time on the clock. */
export type CoachAdvice = Topic & { readonly moveIndexes: number[]; cost: number };

interface Fault {
  readonly topic: Topic;
  readonly moveIndex: number;
  readonly cost: number;
}

export function advise(
  guesses: readonly Guess[],
  costs: readonly Cost[],
  waste: readonly Waste[],
): CoachAdvice | undefined {
  const faults: Fault[] = [];
  for (const guess of guesses) {
    const { moveIndex, verdict, lost } = guess;
    const topic = topicOf(guess);
    const risk = verdict.risk - (verdict.kind === 'forced' ? verdict.lowest : 0);
    if (topic) faults.push({ topic, moveIndex, cost: lost ? LOSS_MS : risk * GAME_MS });
  }
  const reasons = new Map(waste.map(({ moveIndex, reason }) => [moveIndex, reason]));
  for (const { moveIndex, cause, time: cost, pattern } of costs) {
    if (pattern) faults.push({ topic: { kind: 'slow', pattern }, moveIndex, cost });
    if (cause === 'waste')
      faults.push({ topic: { kind: 'waste', reason: reasons.get(moveIndex)! }, moveIndex, cost });
  }

  const byTopic = new Map<string, CoachAdvice>();
  for (const { topic, moveIndex, cost } of faults.sort((a, b) => b.cost - a.cost)) {
    const key = Object.values(topic).join();
    const advice = byTopic.get(key) ?? { ...topic, moveIndexes: [], cost: 0 };
    advice.moveIndexes.push(moveIndex);
    advice.cost += cost;
    byTopic.set(key, advice);
  }
  return [...byTopic.values()].sort((a, b) => b.cost - a.cost).find(({ cost }) => cost >= LEAST_MS);
}

function topicOf({ verdict, slip }: Guess): Topic | undefined {
  if (slip) return { kind: 'slip', slip };
  if (verdict.wrongFlags.length > 0) return { kind: 'wrongFlag' };
  const pattern = verdict.explanation?.pattern.name;
  if (pattern) return pattern === 'single' ? { kind: 'look' } : { kind: 'gap', pattern };
  if (verdict.kind === 'needless') return { kind: 'start' };
  return verdict.risk - verdict.lowest >= LEAST_EXTRA_RISK ? { kind: 'odds' } : undefined;
}
