import { expect, test } from 'vitest';
import { PATTERN_NAMES, type PatternName } from '../../../../src/core/minesweeper/solver/pattern-names.ts';
import { type DrillAnswer, progressOf } from '../../../../src/core/minesweeper/practice/progress.ts';
import {
  MAX_CARDS,
  addCards,
  afterAnswer,
  dueCards,
  nextPattern,
} from '../../../../src/core/minesweeper/practice/schedule.ts';

const HOUR = 3_600_000;
const tries = (pattern: PatternName, right: boolean, ...times: number[]): DrillAnswer[] =>
  times.map((time) => ({ pattern, right, time }));

test('what is missed comes back sooner, and first', () => {
  let deck = addCards([], ['known', 'missed'], 0);
  deck = afterAnswer(afterAnswer(deck, 'known', true, 0), 'missed', false, 0);
  const due = (now: number) => dueCards(deck, now).map(({ drill }) => drill);
  expect([due(0), due(HOUR), due(24 * HOUR)]).toEqual([[], ['missed'], ['missed', 'known']]);
});

test('a drill waits longer after each right answer, until it is learnt', () => {
  const waits = [];
  let deck = addCards([], ['drill'], 0);
  while ((deck = afterAnswer(deck, 'drill', true, 0)).length > 0) waits.push(deck[0].due / HOUR);
  expect(waits).toEqual([24, 72, 240]);
});

test('a generated drill joins the deck only when it is missed', () => {
  expect(afterAnswer([], 'new', true, 0)).toEqual([]);
  expect(afterAnswer([], 'new', false, 0)).toMatchObject([{ drill: 'new', streak: 0 }]);
});

test('the deck holds a drill once, and drops its oldest when full', () => {
  const drills = Array.from({ length: MAX_CARDS }, (_, index) => String(index));
  const deck = addCards(addCards([], drills, 0), ['5', 'new', 'new'], 1);
  expect(deck.map(({ drill }) => drill)).toEqual([...drills.slice(1), 'new']);
});

test('untried patterns come in order, and then weak ones most', () => {
  expect(nextPattern(tries('single', false, 1), 0)).toBe('1-1');
  const attempts = PATTERN_NAMES.flatMap((name) => tries(name, name !== '1-2', 1));
  const drawn = Array.from({ length: 400 }, (_, seed) => nextPattern(attempts, seed));
  const times = (name: PatternName) => drawn.filter((one) => one === name).length;
  expect(times('1-2')).toBeGreaterThan(2 * times('1-1'));
  expect(new Set(drawn)).toEqual(new Set(PATTERN_NAMES.filter((name) => name !== 'single')));
});

test('progress compares the last ten attempts with those before, and times only right answers', () => {
  const attempts = [
    ...tries('1-2', false, 1, 1),
    ...tries('1-2', true, 8000, 9000),
    ...tries('single', false, 700),
    ...tries('1-2', true, ...Array.from({ length: 10 }, (_, index) => 1000 * index)),
  ];
  expect(progressOf(attempts).slice(0, 3)).toEqual([
    { pattern: 'single', attempts: 1, form: { accuracy: 0 } },
    { pattern: '1-1', attempts: 0 },
    {
      pattern: '1-2',
      attempts: 14,
      form: { accuracy: 1, time: 4500 },
      change: { accuracy: 0.5, time: -4000 },
    },
  ]);
});
