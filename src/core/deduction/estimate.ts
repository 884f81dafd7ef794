// Odds for a position too large to count, by belief propagation. Each clue tells each of its cells
// how much likelier it finds a mine there, given what the other clues say of its other cells, and the
// messages go round until they converge. A bias common to all cells keeps the expected number of
// mines at the true one. Beliefs and messages are logs of odds, mine to safe.
import { type Knowledge, UNKNOWN } from './knowledge.ts';

const ROUNDS = 30;
/** An estimate proves nothing, so it stays clear of 0 and 1. */
const STRONGEST = 12;
/** A clue with more cells is taken as one crowd, since exact messages cost the cube of its size. */
const MAX_EXACT = 12;

/** Writes an estimate for every unknown cell into `odds`. */
export function estimateOdds(knowledge: Knowledge, odds: Float64Array): void {
  const unknown = knowledge.cellsThatAre(UNKNOWN);
  const clues = knowledge.clues().map((clue) => {
    const cells = knowledge.cellsThatAre(UNKNOWN, clue.cells);
    return { cells, need: clue.need, messages: cells.map(() => 0) };
  });
  const beliefs = new Float64Array(odds.length);
  let bias = Math.log((knowledge.minesLeft + 0.5) / (unknown.length - knowledge.minesLeft + 0.5));
  const ratios = new Float64Array(unknown.length);

  for (let round = 0; round < ROUNDS; round++) {
    for (const { cells, need, messages } of clues) {
      cells.forEach(
        (cell, i) => (ratios[i] = Math.exp(limit(bias + beliefs[cell] - messages[i], STRONGEST))),
      );
      const toAll = cells.length > MAX_EXACT ? crowdMessage(ratios, cells.length, need) : undefined;
      cells.forEach((cell, i) => {
        // Half steps, or the loops among the clues make the messages swing.
        const step = ((toAll ?? message(ratios, cells.length, i, need)) - messages[i]) / 2;
        messages[i] += step;
        beliefs[cell] += step;
      });
    }
    let expected = 0;
    let spread = 1;
    for (const cell of unknown) {
      odds[cell] = 1 / (1 + Math.exp(-limit(bias + beliefs[cell], STRONGEST)));
      expected += odds[cell];
      spread += odds[cell] * (1 - odds[cell]);
    }
    bias += limit((knowledge.minesLeft - expected) / spread, 1);
  }
}

const ways = new Float64Array(MAX_EXACT + 1);

/** How the other cells' ways of holding one mine less than the need compare with holding it all. */
function message(ratios: Float64Array, count: number, skipped: number, need: number): number {
  ways[0] = 1;
  for (let mines = 1; mines <= need; mines++) ways[mines] = 0;
  for (let i = 0; i < count; i++) {
    if (i !== skipped) for (let mines = need; mines > 0; mines--) ways[mines] += ways[mines - 1] * ratios[i];
  }
  return limit(Math.log(need === 0 ? 0 : ways[need - 1] / ways[need]), STRONGEST);
}

/** What would bring the mines expected of some cells to the need, if they were all alike. */
function crowdMessage(ratios: Float64Array, count: number, need: number): number {
  const expected = ratios.subarray(0, count).reduce((sum, ratio) => sum + ratio / (1 + ratio), 0);
  return limit(Math.log((need * (count - expected)) / (expected * (count - need))), STRONGEST);
}

function limit(value: number, bound: number): number {
  return Math.max(-bound, Math.min(value, bound));
}
