// Leitner's boxes: each right answer in a row puts a drill off for longer, and a miss starts it again.
// Times are milliseconds on the caller's clock.
import { dice } from '../../random.ts';
import type { PatternName } from '../solver/pattern-names.ts';
import { type DrillAnswer, progressOf } from './progress.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** By right answers in a row. After the last, a drill is learnt and leaves the deck. */
const WAITS = [MINUTE, DAY, 3 * DAY, 10 * DAY];
export const MAX_CARDS = 200;
/** How much more often a pattern that is always missed is drawn than one that never is. */
const MISS_WEIGHT = 4;

export interface Card {
  /** As `writeDrill` gives it. */
  readonly drill: string;
  /** Right answers in a row. */
  readonly streak: number;
  readonly due: number;
  /** Cut from a game, and not yet answered. */
  readonly fresh?: boolean;
}

/** Adds drills from a game, due at once. A full deck drops its oldest. */
export function addCards(deck: readonly Card[], drills: readonly string[], now: number): Card[] {
  const added = [...new Set(drills)].filter((drill) => !deck.some((card) => card.drill === drill));
  return [...deck, ...added.map((drill) => ({ drill, streak: 0, due: now, fresh: true }))].slice(
    -roomIn(deck),
  );
}

/** The deck after an answer. A drill from outside it joins only if it was missed. */
export function afterAnswer(deck: readonly Card[], drill: string, right: boolean, now: number): Card[] {
  const card = deck.find((one) => one.drill === drill);
  const rest = deck.filter((one) => one !== card);
  const streak = right ? (card?.streak ?? Infinity) + 1 : 0;
  if (streak >= WAITS.length) return rest;
  return [...rest, { drill, streak, due: now + WAITS[streak] }].slice(-roomIn(deck));
}

/** The cards to show now: the least known first, and then the longest due. */
export function dueCards(deck: readonly Card[], now: number): Card[] {
  return deck.filter(({ due }) => due <= now).sort((a, b) => a.streak - b.streak || a.due - b.due);
}

/** The pattern to generate when no card is due: the next that is untried, or else likelier a weak one. Single numbers come only by choice. */
export function nextPattern(attempts: readonly DrillAnswer[], seed: number): PatternName {
  const tickets: PatternName[] = [];
  for (const { pattern, form } of progressOf(attempts)) {
    if (pattern === 'single') continue;
    if (!form) return pattern;
    const weight = 1 + Math.round((MISS_WEIGHT - 1) * (1 - form.accuracy));
    tickets.push(...Array.from({ length: weight }, () => pattern));
  }
  return tickets[dice(seed, 0)(tickets.length)];
}

/** A deck that a backup has filled past the limit keeps its size. */
function roomIn(deck: readonly Card[]): number {
  return Math.max(MAX_CARDS, deck.length);
}
