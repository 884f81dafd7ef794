import { PATTERN_NAMES, type PatternName } from '../solver/pattern-names.ts';

/** How many of a pattern's attempts make its present form. As many before them are what it is compared with. */
const FORM_ATTEMPTS = 10;

export interface DrillAnswer {
  readonly pattern: PatternName;
  readonly right: boolean;
  /** The milliseconds that it took. */
  readonly time: number;
}

export interface DrillScore {
  /** The share of right answers. */
  readonly accuracy: number;
  /** The median of the right answers, if there was any. */
  readonly time?: number;
}

export interface PatternProgress {
  readonly pattern: PatternName;
  readonly attempts: number;
  /** Over the latest attempts. Missing before the first. */
  readonly form?: DrillScore;
  /** The latest less the ones before them. Missing until there are any such. */
  readonly change?: DrillScore;
}

/** A row for every pattern, from attempts in the order in which they were made. */
export function progressOf(attempts: readonly DrillAnswer[]): PatternProgress[] {
  return PATTERN_NAMES.map((pattern) => {
    const own = attempts.filter((attempt) => attempt.pattern === pattern);
    const form = formOf(own.slice(-FORM_ATTEMPTS));
    const earlier = formOf(own.slice(-2 * FORM_ATTEMPTS, -FORM_ATTEMPTS));
    return { pattern, attempts: own.length, form, change: form && earlier && difference(form, earlier) };
  });
}

function formOf(attempts: readonly DrillAnswer[]): DrillScore | undefined {
  if (attempts.length === 0) return undefined;
  const times = attempts.flatMap(({ right, time }) => (right ? time : [])).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  const time = times.length > 0 ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 : undefined;
  return { accuracy: times.length / attempts.length, time };
}

function difference(now: DrillScore, before: DrillScore): DrillScore {
  const time = now.time === undefined || before.time === undefined ? undefined : now.time - before.time;
  return { accuracy: now.accuracy - before.accuracy, time };
}
