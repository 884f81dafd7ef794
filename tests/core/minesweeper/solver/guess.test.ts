import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Deal } from '../../../../bench/mines/deal.ts';
import { lowestOdds } from '../../../../bench/mines/play.ts';
import { lookaheadAt, standingOf } from '../../../../bench/mines/score.ts';
import { analyse } from '../../../../src/core/deduction/analyse.ts';
import { LEVELS } from '../../../../src/core/minesweeper/board.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import { bestCells, bestCellsOf } from '../../../../src/core/minesweeper/solver/best-move.ts';
import { GridKnowledge, mineOdds } from '../../../../src/core/minesweeper/solver/grid-knowledge.ts';
import { splitAreas } from '../../../../src/core/minesweeper/solver/guess/areas.ts';
import { nameOpening } from '../../../../src/core/minesweeper/solver/guess/book.ts';
import { STRATEGY } from '../../../../src/core/minesweeper/solver/guess/guess.ts';
import { Tally, featuresOf } from '../../../../src/core/minesweeper/solver/guess/outlook.ts';
import { Prospects } from '../../../../src/core/minesweeper/solver/guess/prospects.ts';
import { coveredCells, layouts, position, scattered, winsAfter } from './reference.ts';

const LOOKAHEAD_ONLY = { ...STRATEGY, book: {}, endgame: { layouts: 0, budget: 0 } };

/** Where the games of these seeds first need a guess. */
function stuck(field, seeds) {
  return Array.from({ length: seeds }, (_, seed) => Deal.of(field, seed))
    .filter((deal) => !deal.isWon)
    .map((deal) => deal.position);
}

describe('areas', () => {
  it('are joined by touching or by a number, and parted by known mines', () => {
    const { knowledge } = analyse(new GridKnowledge(position(4, '-1--101---')));
    expect(splitAreas(knowledge).cells).toEqual([
      [0, 2],
      [8, 9],
    ]);
  });
});

describe('a prospect', () => {
  const prospectAt = (seen, cell) => {
    const { knowledge, layouts: counted } = analyse(new GridKnowledge(seen));
    const prospects = new Prospects(knowledge);
    prospects.read(counted);
    return prospects.at(cell);
  };

  it('leads on as often as its neighbours are all safe, out in the open', () => {
    const { risk, progress } = prospectAt(position(4, '1---- ----- ----- -----'), 19);
    expect(risk).toBeCloseTo(3 / 16);
    expect(progress).toBeCloseTo((13 / 16) ** 3);
  });

  it('leads on for sure when another cell is safe with it', () => {
    expect(prospectAt(position(3, '-1-1-------'), 4).progress).toBe(1);
    expect(prospectAt(position(3, '---1-------'), 4).progress).toBeLessThan(1);
  });

  it('is nothing for a cell with only one number to show', () => {
    expect(prospectAt(position(1, '1- --'), 3)).toBeUndefined();
  });
});

describe('the network', () => {
  it('has a weight for each feature', () => {
    const features = featuresOf(new Tally());
    for (const unit of STRATEGY.network) expect(unit).toHaveLength(features.length + 2);
  });

  it('gets features of one range from boards of any size', () => {
    const boards = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 4, max: 40 }), fc.nat(1e6));
    const inRange = fc.property(boards, ([rows, cols, seed]) => {
      const seen = scattered(rows, cols, Math.ceil((rows * cols) / 5), seed % 12, seed).position;
      const features = lookaheadAt(seen).areasAfter().flatMap(featuresOf);
      expect(features.filter((feature) => !(feature > -1e-9 && feature <= 4))).toEqual([]);
    });
    fc.assert(inRange, { seed: 1, numRuns: 150 });
  });

  it('gives a coin flip an even chance, and two of them a quarter', () => {
    expect(standingOf(position(1, '-1 -1'))).toBeCloseTo(0.5, 1);
    expect(standingOf(position(2, '-101- -101-'))).toBeCloseTo(0.25, 1);
  });
});

describe('the lookahead', () => {
  it('alone, wins back most of what the safest cell loses to perfect play', () => {
    const won = { perfect: 0, lookahead: 0, safest: 0 };
    for (const seen of stuck({ rows: 3, cols: 4, mines: 3 }, 60)) {
      const all = layouts(seen);
      const share = (cell) => winsAfter(seen, all, cell) / all.length;
      won.perfect += bestCells(seen).wins ?? share(bestCells(seen).cells[0]);
      won.lookahead += share(bestCells(seen, LOOKAHEAD_ONLY).cells[0]);
      won.safest += share(lowestOdds(seen).cells[0]);
    }
    expect(won.perfect - won.lookahead).toBeLessThan((won.perfect - won.safest) / 2);
  });

  it('takes back all that it supposes', () => {
    for (const seen of stuck(LEVELS.expert, 20)) {
      const analysis = analyse(new GridKnowledge(seen));
      const before = [...analysis.knowledge.state];
      const first = bestCellsOf(analysis, LOOKAHEAD_ONLY);
      expect([...analysis.knowledge.state]).toEqual(before);
      expect(bestCellsOf(analysis, LOOKAHEAD_ONLY)).toEqual(first);
    }
  });

  it('falls back on its earlier rounds, and then on the safest cell, as its budget shrinks', () => {
    const oneRound = { ...LOOKAHEAD_ONLY, rounds: STRATEGY.rounds.slice(0, 1) };
    for (const seen of stuck(LEVELS.expert, 20)) {
      const endless = { ...LOOKAHEAD_ONLY, rounds: [STRATEGY.rounds[0], { most: 9, share: 0, reach: 1e-9 }] };
      expect(bestCells(seen, endless).cells).toEqual(bestCells(seen, oneRound).cells);
      const { risk } = bestCells(seen, { ...LOOKAHEAD_ONLY, lookaheadBudget: 0 });
      expect(risk === 0.5 || Math.abs(risk - lowestOdds(seen).risk) < 1e-9).toBe(true);
    }
  });
});

describe('the book', () => {
  const openings = Object.entries(STRATEGY.book).map(([name, cell]) => {
    const faces = new Uint8Array(480).fill(Face.covered);
    for (const [, at, number] of name.matchAll(/(\d+)=(\d)/g)) faces[at] = Number(number);
    return { name, cell, seen: { ...LEVELS.expert, faces } };
  });

  it('holds only positions that need a guess, and no guess worse than a coin flip', () => {
    expect(openings.length).toBeGreaterThan(100);
    for (const { name, cell, seen } of openings) {
      expect(nameOpening(new GridKnowledge(seen))).toBe(name);
      const { odds } = mineOdds(seen);
      const lowest = Math.min(...coveredCells(seen).map((covered) => odds[covered]));
      expect(lowest, name).toBeGreaterThan(0);
      expect(odds[cell], name).toBeLessThan(0.501);
    }
  });

  it('is followed on its own field alone', () => {
    const { name, seen } = openings[0];
    const strategy = { ...STRATEGY, book: { [name]: 200 } };
    expect(bestCells(seen, strategy).cells).toEqual([200]);
    expect(bestCells({ ...seen, mines: 98 }, strategy).cells).not.toEqual([200]);
  });
});
