// Examples for the network: positions as the lookahead meets them, each with what came of it. A game's
// end is too noisy a teacher, so a position is played on for a stretch only, and the network judges the rest.
import { Deal } from '../../bench/mines/deal.ts';
import { lookaheadAt, standingOf } from '../../bench/mines/score.ts';
import type { Batch } from '../../bench/threads.ts';
import { type Field, LEVELS } from '../../src/core/minesweeper/board.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import { type BestCells, bestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { GridKnowledge } from '../../src/core/minesweeper/solver/grid-knowledge.ts';
import { nameOpening } from '../../src/core/minesweeper/solver/guess/book.ts';
import { STRATEGY, type Strategy } from '../../src/core/minesweeper/solver/guess/guess.ts';
import type { Network } from '../../src/core/minesweeper/solver/guess/network.ts';
import { type Tally, chanceOfWinning, featuresOf } from '../../src/core/minesweeper/solver/guess/outlook.ts';
import { type Dice, dice } from '../../src/core/random.ts';

/** In reveals. */
const STRETCH = 40;
/** Along the game's own line, this much of each later surprise reaches back one stretch, as in TD(λ). */
const LAMBDA = 0.7;
/** The examples of that line are noisier, and count for less. */
const LINE_WEIGHT = 0.25;

export interface Example {
  /** Each area's features. */
  readonly areas: readonly (readonly number[])[];
  readonly wins: number;
  readonly weight: number;
}

type Guess = BestCells & { readonly wins: number };

export function playExamples({ first, games, network }: Batch & { network: Network }): Example[] {
  // A quick player, since a stronger one would cost more games than it adds to each.
  const strategy = {
    ...STRATEGY,
    network,
    book: {},
    endgame: { layouts: 400, budget: 500_000 },
    rounds: [{ ...STRATEGY.rounds[0], most: 6 }],
  };
  const openings = new Map<string | undefined, Guess>();
  return Array.from(
    { length: games },
    (_, game) => new SelfPlay(strategy, openings, first + game).examples,
  ).flat();
}

/** Mostly Expert, with enough of other sizes and densities that the network knows them too. */
function fieldFor(seed: number): Field {
  const roll = dice(seed, 1);
  const [rows, cols] = [3 + roll(28), 8 + roll(32)];
  const custom = { rows, cols, mines: Math.ceil((rows * cols * (2 + roll(26))) / 100) };
  return [LEVELS.beginner, LEVELS.intermediate, custom, custom, custom][roll(16)] ?? LEVELS.expert;
}

class SelfPlay {
  readonly examples: Example[] = [];
  readonly #strategy: Strategy;
  /** Half of all guesses are in openings that earlier games have met. */
  readonly #openings: Map<string | undefined, Guess>;
  readonly #deal: Deal;
  readonly #roll: Dice;

  constructor(strategy: Strategy, openings: Map<string | undefined, Guess>, seed: number) {
    this.#openings = openings;
    this.#strategy = strategy;
    this.#deal = Deal.of(fieldFor(seed), seed);
    this.#roll = dice(seed, 2);
    this.#playOn();
  }

  /** Plays to the end, and returns what the position has turned out to be worth. */
  #playOn(): number {
    const deal = this.#deal;
    if (deal.isWon) return 1;
    const { position } = deal;
    const { network } = this.#strategy;
    const lookahead = lookaheadAt(position, network);
    const follow = (cells: readonly number[], areas: readonly Tally[]): number => {
      const wins = deal.after(cells, () => this.#playOn(), STRETCH);
      this.#learn(areas, wins, LINE_WEIGHT);
      return LAMBDA * (wins - chanceOfWinning(network, areas));
    };
    if (position.knownSafe?.length) {
      const areas = lookahead.areasAfter();
      return chanceOfWinning(network, areas) + follow(position.knownSafe, areas);
    }

    const { cells, wins, isSolved } = this.#guess(position);
    if (isSolved) {
      this.#learn(lookahead.areasAfter(), wins, LINE_WEIGHT);
      return wins;
    }
    for (const { cell } of lookahead.candidates(STRATEGY.rounds[0])) {
      const number = deal.numberAt(cell);
      // Half of them, since those of one position teach much the same.
      if (number === undefined || this.#roll(2) === 0) continue;
      this.#learn(
        lookahead.areasAfter({ cell, number }),
        deal.after([cell], () => this.#judge(), STRETCH),
        1,
      );
    }
    const [cell] = cells;
    const number = deal.numberAt(cell);
    return number === undefined ? wins : wins + follow(cells, lookahead.areasAfter({ cell, number }));
  }

  #judge(): number {
    if (this.#deal.isWon) return 1;
    const { position } = this.#deal;
    return position.knownSafe?.length
      ? standingOf(position, this.#strategy.network)
      : this.#guess(position).wins;
  }

  #guess(position: Position): Guess {
    const name = nameOpening(new GridKnowledge(position));
    const guess = this.#openings.get(name) ?? this.#search(position);
    if (name !== undefined) this.#openings.set(name, guess);
    return guess;
  }

  /** A guess that cannot be put off is taken without an estimate, so it gets one here. */
  #search(position: Position): Guess {
    const best = bestCells(position, this.#strategy);
    const move = { cell: best.cells[0], risk: best.risk };
    return { ...best, wins: best.wins ?? lookaheadAt(position, this.#strategy.network).score(move).wins };
  }

  #learn(areas: readonly Tally[], wins: number, weight: number): void {
    if (areas.length > 0) this.examples.push({ areas: areas.map(featuresOf), wins, weight });
  }
}
