// The solver's figures and its training rest on these tools.
import { describe, expect, it } from 'vitest';
import { Deal } from '../bench/mines/deal.ts';
import { lowestOdds, wins } from '../bench/mines/play.ts';
import { leadOver, playOn } from '../bench/mines/score.ts';
import { errorOf, fit, randomNetwork } from '../scripts/solver/fit.ts';
import { playExamples } from '../scripts/solver/self-play.ts';
import { range, sumBy } from '../src/core/math.ts';
import { LEVELS } from '../src/core/minesweeper/board.ts';
import { bestCells } from '../src/core/minesweeper/solver/best-move.ts';
import { STRATEGY } from '../src/core/minesweeper/solver/guess/guess.ts';

/** Every board of 3×5 with three mines and a safe corner. */
const BOARDS = range(15)
  .flatMap((c) => range(c).flatMap((b) => range(b).map((a) => [a, b, c])))
  .filter(([first]) => first > 0)
  .map((mineCells) => ({ rows: 3, cols: 5, mineCells }));

describe('a deal', () => {
  it('is won exactly when the game itself is', () => {
    for (const seed of range(150)) {
      const { won } = playOn(Deal.of(LEVELS.expert, seed), bestCells);
      expect(won, `seed ${seed}`).toBe(Number(wins(bestCells, LEVELS.expert, seed)));
    }
  });
});

describe('over every board of a field', () => {
  const total = (player, figure) => sumBy(BOARDS, (board) => playOn(new Deal(board), player)[figure]);

  it.each([bestCells, lowestOdds])('a player deserves just what it wins', (player) => {
    expect(total(player, 'deserved')).toBeCloseTo(total(player, 'won'), 8);
  });

  it('the lead in a duel is the difference in wins', () => {
    const lead = sumBy(BOARDS, (board) => leadOver(new Deal(board), bestCells, lowestOdds));
    expect(lead).toBeGreaterThan(1);
    expect(lead).toBeCloseTo(total(bestCells, 'won') - total(lowestOdds, 'won'), 8);
  });
});

describe('training', () => {
  it('brings random weights near the real ones, on games that it has not seen', () => {
    const { network } = STRATEGY;
    const [seen, unseen] = [0, 100].map((first) => playExamples({ first, games: 60, network }));
    const random = randomNetwork(4, network[0].length - 2);
    const gap = (other) => errorOf(other, unseen) - errorOf(network, unseen);
    expect(gap(fit(random, seen, 1200, 0))).toBeLessThan(gap(random) / 3);
  });
});
