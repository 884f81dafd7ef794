// Most of what decides a game is luck, and much of that luck can be taken out of its score. A guess
// that lives one time in two, where 0.3 is at stake, has 0.3 taken off when it lives and added when it
// dies. That comes to nothing on average whatever the stake, so a poor estimate of it only leaves more noise.
import { analyse } from '../../src/core/deduction/analyse.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import type { BestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { GridKnowledge } from '../../src/core/minesweeper/solver/grid-knowledge.ts';
import { findCoinFlips } from '../../src/core/minesweeper/solver/guess/coin-flips.ts';
import { STRATEGY, recount } from '../../src/core/minesweeper/solver/guess/guess.ts';
import { Lookahead } from '../../src/core/minesweeper/solver/guess/lookahead.ts';
import { chanceOfWinning } from '../../src/core/minesweeper/solver/guess/outlook.ts';
import type { Deal } from './deal.ts';
import type { Player } from './play.ts';

export interface Score {
  /** 1 or 0. */
  readonly won: number;
  /** The same on average, without the luck of guesses, and exact once the player has solved the endgame. */
  readonly deserved: number;
}

export function playOn(deal: Deal, player: Player, chosen?: BestCells): Score {
  if (deal.isWon) return { won: 1, deserved: 1 };
  const { position } = deal;
  const { cells, risk, wins = standingOf(position), isSolved } = chosen ?? player(position);
  const lives = deal.numberAt(cells[0]) !== undefined;
  const { won, deserved } = lives ? deal.after(cells, () => playOn(deal, player)) : { won: 0, deserved: 0 };
  const luck = (Number(lives) / (1 - risk) - 1) * wins;
  return { won, deserved: isSolved ? wins : deserved - luck };
}

/** What `player` deserves on this board beyond `rival`. They play as one until they first differ. */
export function leadOver(deal: Deal, player: Player, rival: Player): number {
  if (deal.isWon) return 0;
  const { position } = deal;
  const [own, other] = [player(position), rival(position)];
  if (own.isSolved && other.isSolved) return 0;
  if (own.cells[0] !== other.cells[0])
    return playOn(deal, player, own).deserved - playOn(deal, rival, other).deserved;
  return deal.numberAt(own.cells[0]) === undefined
    ? 0
    : deal.after(own.cells, () => leadOver(deal, player, rival));
}

export function lookaheadAt(position: Position, network = STRATEGY.network): Lookahead {
  const analysis = analyse(new GridKnowledge(position));
  const layouts = recount(analysis)!;
  const flips = findCoinFlips(analysis.knowledge, layouts);
  return new Lookahead(analysis.knowledge, layouts, flips, network, { left: Infinity });
}

/** The network's own estimate of the chance of winning. */
export function standingOf(position: Position, network = STRATEGY.network): number {
  return chanceOfWinning(network, lookaheadAt(position, network).areasAfter());
}

/** A mean, with its 95% interval, in percent. */
export function interval(values: readonly number[], digits = 2): string {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  const margin = 1.96 * Math.sqrt(variance / values.length);
  return `${(100 * mean).toFixed(digits)}% ± ${(100 * margin).toFixed(digits)}`;
}
