// Counts over any sets of cells, against a list of every layout.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, prove } from '../../../src/core/deduction/analyse.ts';
import { deductionsFor } from '../../../src/core/deduction/explain.ts';
import { type Count, Knowledge, MINE, SAFE, UNKNOWN } from '../../../src/core/deduction/knowledge.ts';
import { oddsOf } from '../../../src/core/deduction/odds.ts';
import { judgeGuess } from '../../../src/core/deduction/verdict.ts';
import { dice } from '../../../src/core/random.ts';

const CELLS = 13;
const range = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);
const ALL = range(0, CELLS);
/** A layout has a bit for each mine. */
const minesIn = (layout: number, cells: readonly number[]) =>
  cells.filter((cell) => (layout >> cell) & 1).length;
const LAYOUTS = range(0, 2 ** CELLS);

function meeting(counts: readonly Count[], layouts = LAYOUTS) {
  return layouts.filter((layout) => counts.every(({ cells, mines }) => minesIn(layout, cells) === mines));
}

function statesIn(layouts: readonly number[]) {
  const [some, every] = [layouts.reduce((a, b) => a | b), layouts.reduce((a, b) => a & b)];
  return ALL.map((cell) => ((every >> cell) & 1 ? MINE : (some >> cell) & 1 ? UNKNOWN : SAFE));
}

/** Up to seven true counts, over sparse or dense ground. */
const anyEvidence = fc.nat().map((seed) => {
  const roll = dice(seed, 0);
  const some = (tenths: number) => ALL.filter(() => roll(10) < tenths);
  const layout = some(2 + roll(7)).reduce((bits, cell) => bits | (1 << cell), 0);
  const counts = range(0, 1 + roll(7))
    .map(() => some(2 + roll(8)))
    .map((cells) => ({ cells, mines: minesIn(layout, cells) }));
  const mines = minesIn(layout, ALL);
  return { cells: CELLS, counts, mines, total: { cells: ALL, mines } };
});

function check(property: (evidence: typeof anyEvidence extends fc.Arbitrary<infer T> ? T : never) => void) {
  fc.assert(fc.property(anyEvidence, property), { seed: 1, numRuns: 150 });
}

test('odds, certain cells and the risk of several cells are those of the list', () => {
  check((evidence) => {
    const layouts = meeting([...evidence.counts, evidence.total]);
    const share = (cells: number[]) =>
      layouts.filter((layout) => minesIn(layout, cells) > 0).length / layouts.length;
    const analysis = analyse(new Knowledge(evidence));
    expect([...analysis.knowledge.state]).toEqual(statesIn(layouts));
    oddsOf(analysis).odds.forEach((chance, cell) => expect(chance).toBeCloseTo(share([cell]), 9));
    expect(judgeGuess(analysis, [0, 1, 2], [], undefined).risk).toBeCloseTo(share([0, 1, 2]), 9);
  });
});

test('counts added one by one prove as much, and can be taken back', () => {
  check(({ counts }) => {
    const knowledge = new Knowledge({ cells: CELLS, counts: [] });
    let layouts = LAYOUTS;
    for (const count of counts) {
      knowledge.add(count);
      prove(knowledge, 'hard');
      expect([...knowledge.state]).toEqual(statesIn((layouts = meeting([count], layouts))));
    }
    knowledge.rewind(0);
    expect([knowledge.unknownCells, knowledge.clues(), knowledge.cluesOn.flat()]).toEqual([CELLS, [], []]);
  });
});

test('a false count is refused exactly when no layout meets it', () => {
  check(({ counts: [first, ...others], total, ...evidence }) => {
    const counts = [{ ...first, mines: first.mines + 1 }, ...others];
    const attempt = () => analyse(new Knowledge({ ...evidence, counts }));
    if (meeting([...counts, total]).length === 0) expect(attempt).toThrow();
    else expect(attempt).not.toThrow();
  });
});

test('each step of a proof follows from the counts that it names, and the steps before it', () => {
  check((evidence) => {
    const proven = analyse(new Knowledge(evidence)).knowledge;
    const goal = proven.state.findLastIndex((state) => state !== UNKNOWN);
    if (goal < 0) return;
    let layouts = LAYOUTS;
    for (const { kind, counts, safe, mines } of deductionsFor(new Knowledge(evidence), proven, goal)) {
      const used = counts.map((index) => evidence.counts[index]);
      const claims = [
        { cells: safe, mines: 0 },
        { cells: mines, mines: mines.length },
      ];
      const possible = meeting(kind === 'count' ? [...used, evidence.total] : used, layouts);
      expect(meeting(claims, possible).length).toBe(possible.length);
      layouts = meeting(claims, layouts);
    }
    expect(statesIn(layouts)[goal]).toBe(proven.state[goal]);
  });
});

test('of two counts that prove a cell, the explanation takes the one that the caller calls nearer', () => {
  const counts = [
    { cells: [0, 1], mines: 0 },
    { cells: [0, 2], mines: 0 },
  ];
  const proven = analyse(new Knowledge({ cells: 3, counts, mines: 0 })).knowledge;
  for (const near of [0, 1]) {
    const seen = new Knowledge({ cells: 3, counts, distance: (_, count) => Number(count !== near) });
    expect(deductionsFor(seen, proven, 0)).toMatchObject([{ counts: [near] }]);
  }
});

test('a count may hold hundreds of cells and of mines', () => {
  const counts = [
    { cells: range(0, 500), mines: 300 },
    { cells: range(0, 200), mines: 150 },
    { cells: range(200, 490), mines: 145 },
  ];
  const { odds, exact } = oddsOf(analyse(new Knowledge({ cells: 600, counts, mines: 310 })));
  expect(exact).toBe(true);
  expect([0, 200, 490, 500].map((cell) => odds[cell])).toEqual(
    [0.75, 0.5, 0.5, 0.1].map((one) => expect.closeTo(one, 9)),
  );

  const pair = new Knowledge({ cells: 500, counts: [counts[0], { cells: range(0, 499), mines: 299 }] });
  prove(pair, 'normal');
  expect(pair.cellsThatAre(MINE)).toEqual([499]);
});

test('long counts that cross too often to list are estimated, and say so', () => {
  const side = 40;
  const lines = range(0, side).flatMap((line) => [
    { cells: range(0, side).map((col) => line * side + col), mines: line < side / 2 ? 4 : 16 },
    { cells: range(0, side).map((row) => row * side + line), mines: 10 },
  ]);
  const { odds, exact } = oddsOf(analyse(new Knowledge({ cells: side * side, counts: lines, mines: 400 })));
  expect([exact, odds[0], odds.at(-1)]).toEqual([false, expect.closeTo(0.1, 2), expect.closeTo(0.4, 2)]);
});
