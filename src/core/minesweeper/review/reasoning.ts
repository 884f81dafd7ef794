// What each move of a game took to see. The player is credited with all that single numbers prove, and with
// each pattern from the move that first needed it, so the other cells of a 1-2-1 are easy moves.
import { prove } from '../../deduction/analyse.ts';
import { type Budget, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type Cell, area, cellAt, pointOf } from '../../grid.ts';
import { isUnsettled } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';
import { explainCells } from '../solver/explain-cells.ts';
import { GridKnowledge, positionOf } from '../solver/grid-knowledge.ts';
import type { PatternProof } from '../solver/pattern.ts';

/** Each search for a pattern reads the whole board. This allows some 500 on Expert. */
const CELL_BUDGET = 250_000;
const PROOF_BUDGET = 60_000_000;

export type Reasoning =
  /** `other` is a mark that claims nothing, or a move that the budget did not reach. */
  | { readonly kind: 'easy' | 'other' }
  | { readonly kind: 'pattern'; readonly explanation: PatternProof }
  /** `known`: the opposite was easy to see. `beside`: the same move one cell aside was an easy one. */
  | { readonly kind: 'unproven'; readonly known: boolean; readonly beside: boolean };

export function reasoningOf(setup: MinesSetup, moves: readonly MinesMove[]): Reasoning[] {
  const game = new MinesGame(setup);
  const known = new GridKnowledge(game.view());
  const proofs: Budget = { left: PROOF_BUDGET };
  let searches = CELL_BUDGET / area(setup);

  const findPattern = (cells: readonly Cell[], state: number): PatternProof | undefined => {
    const position = positionOf(known);
    const proven = new GridKnowledge(position);
    for (const grade of ['normal', 'hard'] as const) {
      prove(proven, grade, proofs);
      if (cells.every((cell) => proven.state[cell] === state)) return explainCells(position, proven, cells);
    }
    return undefined;
  };

  const read = ({ kind, at }: MinesMove): Reasoning => {
    if (kind === 'question' || kind === 'unmark') return { kind: 'other' };
    const cell = cellAt(setup, at);
    const state = kind === 'flag' ? MINE : SAFE;
    const untouched = known.around[cell].filter((next) => isUnsettled(game.faceAt(next)));
    const cells = (kind === 'chord' ? untouched : [cell]).filter((one) => known.state[one] !== state);
    if (cells.length === 0) return { kind: 'easy' };

    const contradicts = cells.some((one) => known.state[one] !== UNKNOWN);
    if (!contradicts) {
      if (searches-- <= 0) return { kind: 'other' };
      const explanation = findPattern(cells, state);
      if (explanation) {
        known.settleAll(explanation.pattern);
        for (const one of cells) known.settle(one, state);
        return { kind: 'pattern', explanation };
      }
    }
    const sharesSide = (next: Cell): boolean => pointOf(setup, next).some((part, axis) => part === at[axis]);
    const beside = kind !== 'chord' && known.cellsThatAre(state, untouched).some(sharesSide);
    return { kind: 'unproven', known: contradicts, beside };
  };

  return moves.map((move) => {
    const reasoning = read(move);
    const [event] = game.play(move);
    if (event.kind === 'revealed') for (const cell of event.cells) known.reveal(cell, game.faceAt(cell));
    known.follow();
    return reasoning;
  });
}
