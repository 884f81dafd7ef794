import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS, layMines } from '../../../../src/core/minesweeper/board.ts';
import { revealedBy } from '../../../../src/core/minesweeper/frontier.ts';
import { parseMove } from '../../../../src/core/minesweeper/moves.ts';
import { meanCosts, totalCosts } from '../../../../src/core/minesweeper/review/costs.ts';
import { reasoningOf } from '../../../../src/core/minesweeper/review/reasoning.ts';
import { reviewGame } from '../../../../src/core/minesweeper/review/review.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import type { MinesSetup } from '../../../../src/core/minesweeper/setup.ts';
import { dice } from '../../../../src/core/random.ts';
import { laid, randomGame, timedGame } from '../games.ts';
import { layouts, shareWith } from '../solver/reference.ts';

/** Each move takes 200 ms, or what follows its `+`. */
function review(setup: MinesSetup, moves: string) {
  let time = -200;
  const turns = moves.split(' ').map((text) => {
    const [move, length = 200] = text.split('+');
    return { move: parseMove(move), time: (time += Number(length)) };
  });
  const found = reviewGame(setup, turns);
  return { ...found, totals: totalCosts(found.costs), slip: found.guesses.at(-1)?.slip };
}

/** Revealing 2,0 leaves 1 2 2 1 under the top row. */
const WALL = laid('.**. .... ....', 8);
/** The same wall, beside mines that single numbers show. */
const YARD = laid('.**...... ......... ......... ......... *..*..*..', 18);

describe('a pattern', () => {
  test('costs what its first move took beyond the pace, and its other cells nothing', () => {
    expect(review(WALL, 'r2,0 r0,0+4000 r0,3+2000').totals).toEqual({ '1-2-2-1': 3500 });
    expect(review(WALL, 'r2,0 r0,0+400 r0,3').totals).toEqual({});
  });

  test('counts no more than 30 s of one wait', () => {
    expect(review(WALL, 'r2,0 r0,0+600000').totals).toEqual({ '1-2-2-1': 29_500 });
  });

  test('that was found is slow, and only a long search for it is drilled', () => {
    const [slow, stuck] = [3000, 5000].map((length) => review(WALL, `r2,0 r0,0+${length} r0,3`));
    expect(slow).toMatchObject({ advice: { kind: 'slow', pattern: '1-2-2-1', cost: 2500 }, drills: [] });
    expect(stuck.drills).toHaveLength(1);
  });

  test('that is the advice is shown at its slowest, even behind three longer pauses', () => {
    const { setup, turns } = timedGame(LEVELS.expert, 1, () => 4000);
    const reveals = turns.filter(({ move }) => move.kind === 'reveal');
    const waited = reveals.map(({ move, time }, index) => ({
      move,
      time: time + 9000 * Math.max(index + 4 - reveals.length, 0),
    }));
    const { advice, pauses } = reviewGame(setup, waited);
    expect(pauses).toHaveLength(4);
    expect(advice).toMatchObject({ kind: 'slow' });
    expect(
      pauses.find(({ moveIndex }) => moveIndex === advice.moveIndexes[0])?.explanation?.pattern.name,
    ).toBe(advice.pattern);
  });

  test('is charged the seconds that a simulated player spent on it, and never more', () => {
    let [planted, charged, onReduced, named] = [0, 0, 0, 0];
    for (let seed = 0; seed < 8; seed++) {
      let thought = 0;
      const { setup, turns } = timedGame(LEVELS.expert, seed, ({ name, given }) => {
        const time = name === '1-2' && given.length > 0 ? 3000 : 100;
        thought += time;
        if (time === 3000) onReduced += time;
        return time;
      });
      const costs = reviewGame(setup, turns).costs.filter(({ pattern }) => pattern);
      const total = costs.reduce((sum, { time }) => sum + time, 0);
      expect(total).toBeLessThanOrEqual(thought);
      charged += total;
      planted += thought;
      named += totalCosts(costs)['reduced 1-2'] ?? 0;
    }
    expect(charged / planted).toBeGreaterThan(0.9);
    // Two patterns can prove one cell, and the coach cannot know which was seen.
    expect(named / onReduced).toBeGreaterThan(0.85);
    expect(named / onReduced).toBeLessThan(1.05);
  });
});

test('a wasted click costs its time, up to the pace', () => {
  expect(review(WALL, 'r2,0 r0,0 f0,1+300 f0,2+4000 r0,3').totals).toEqual({ waste: 800 });
});

test('a needless guess costs its risk of the time at stake, and a forced one nothing', () => {
  expect(review(WALL, 'r2,0 r0,1+8000').totals).toEqual({ guess: 8000 });
  const strip = laid('..*....*', 0);
  expect(review(strip, 'r0,0 r0,3+1000').totals).toEqual({});
  expect(review(laid('..*..*..*', 0), 'r0,0 r0,3+1000 r0,7+3000').totals).toEqual({ guess: 2000 });
});

describe('a slip', () => {
  test.each([
    ['beside', 'r2,0 r4,3+1500'],
    ['known', 'r2,0 r4,1 r4,2 r4,4 r4,3+1500'],
    ['known', 'r2,0 r4,3+6000'],
  ])('is told as %s, and never drilled: %s', (slip, moves) => {
    const found = review(YARD, moves);
    expect(found).toMatchObject({ slip, advice: { kind: 'slip', slip }, drills: [] });
    expect(Object.keys(found.totals)).toContain('slip');
  });

  test('is a miss as quick as the easy moves, where the same miss after a look is a gap', () => {
    const { setup, turns } = timedGame(LEVELS.expert, 1, () => 0);
    const reasoning = reasoningOf(
      setup,
      turns.map(({ move }) => move),
    );
    const stuck = reasoning.findIndex(
      (step, index) => index > 9 && step.kind === 'pattern' && turns[index].move.kind === 'flag',
    );
    const { move, time } = turns[stuck];
    const miss = (later: number) =>
      reviewGame(setup, [
        ...turns.slice(0, stuck),
        { move: { ...move, kind: 'reveal' }, time: time + later },
      ]);
    expect(miss(0)).toMatchObject({ advice: { kind: 'slip', slip: 'quick' }, drills: [] });
    expect(miss(1500)).toMatchObject({ advice: { kind: 'gap' }, drills: [expect.anything()] });
  });

  test('of a flag is the slip of the chord that trusts it', () => {
    expect(review(YARD, 'r2,0 f4,2 c3,2+9000')).toMatchObject({ slip: 'beside', drills: [] });
  });
});

test('over random games, what a move took agrees with brute force, and no second is charged twice', () => {
  const met = new Set<string>();
  const holds = fc.property(fc.nat(), fc.nat(15), (seed, start) => {
    const field = { rows: 4, cols: 4, mines: 2 + (seed % 3) };
    const setup = { ...field, ...layMines(field, start, seed, 'cell') };
    const moves = randomGame(setup, seed, 10);
    const game = new MinesGame(setup);
    reasoningOf(setup, moves).forEach(({ kind }, moveIndex) => {
      const [before, move] = [game.view(), moves[moveIndex]];
      game.play(move);
      met.add(kind);
      if (move.kind === 'unmark') return;
      const all = layouts(before);
      const sure = revealedBy(before, move).every(
        (cell) => shareWith(all, cell) === Number(move.kind === 'flag'),
      );
      expect(kind === 'easy' || kind === 'pattern').toBe(sure);
    });
    const roll = dice(seed, 3);
    let time = 0;
    const turns = moves.map((move) => ({ move, time: (time += roll(3000)) }));
    const { costs } = reviewGame(setup, turns);
    expect(costs.reduce((sum, cost) => sum + cost.time, 0)).toBeLessThanOrEqual(time - turns[0].time);
  });
  fc.assert(holds, { numRuns: 80 });
  expect(met.size).toBe(4);
});

test('means count every game, and a trend compares the two halves of six or more', () => {
  const games = [9000, 6000, 6000, 1000, 3000, 3000].map((time) => ({ '1-2': time }));
  expect(meanCosts([...games, { waste: 700 }])).toEqual([
    { cause: '1-2', time: 4000, trend: { games: 3, from: 7000, to: 2000 } },
    { cause: 'waste', time: 100, trend: { games: 3, from: 0, to: 700 / 3 } },
  ]);
  expect(meanCosts(games.slice(1))).toEqual([{ cause: '1-2', time: 3800 }]);
});
