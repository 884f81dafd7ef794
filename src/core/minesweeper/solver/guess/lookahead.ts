// An expectimax search. For each number that a cell could show, the layouts are counted again, which
// gives that number's exact chance. A likely position is played on by its most promising move, and the
// network judges the rest. Each round searches fewer candidates, and deeper.
import { type Budget, MINE, UNKNOWN } from '../../../deduction/knowledge.ts';
import { LayoutCount, ROUNDING } from '../../../deduction/layout-count.ts';
import type { Cell } from '../../../grid.ts';
import { minBy } from '../../../math.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';
import { findCandidates } from './candidates.ts';
import type { CoinFlip } from './coin-flips.ts';
import type { Network } from './network.ts';
import { type Tally, chanceOfWinning } from './outlook.ts';
import { type Prospect, Prospects } from './prospects.ts';
import { Survey } from './survey.ts';

/** The highest numbers of a cell are left out once they are this unlikely together. */
const UNLIKELY = 0.05;
/** With more safe cells than this, the next one changes little. */
const FEW_SAFE = 3;
/** A position that is played on keeps this much of the network's own judgement, as only one move is tried. */
const OWN_WEIGHT = 0.25;
const CELL_COST = 20;

export interface Round {
  /** It takes at most so many candidates, and only those with this share of the best one's score. */
  readonly most: number;
  readonly share: number;
  /** A position is played on if it is likelier than this. At 1, the search is one move deep. */
  readonly reach: number;
}

interface Move {
  readonly cell: Cell;
  readonly risk: number;
}

export interface Scored extends Move {
  /** Its estimated chance of winning. */
  readonly wins: number;
}

export class Lookahead {
  readonly #knowledge: GridKnowledge;
  readonly #layouts: LayoutCount;
  readonly #flips: readonly CoinFlip[];
  readonly #network: Network;
  readonly #budget: Budget;
  readonly #prospects: Prospects;
  readonly #survey: Survey;
  /** Those that the supposed position has lived through. */
  readonly #guesses: Cell[] = [];

  constructor(
    knowledge: GridKnowledge,
    layouts: LayoutCount,
    flips: readonly CoinFlip[],
    network: Network,
    budget: Budget,
  ) {
    this.#knowledge = knowledge;
    this.#layouts = layouts;
    this.#flips = flips;
    this.#network = network;
    this.#budget = budget;
    this.#prospects = new Prospects(knowledge);
    this.#survey = new Survey(knowledge, this.#prospects, flips);
  }

  /** The winner of the last round that the budget lasts for. */
  bestGuess(rounds: readonly Round[]): Scored | undefined {
    let ranked = this.#rank(this.candidates(rounds[0]), rounds[0].reach, rounds[1]?.share);
    for (let round = 1; round < rounds.length; round++) {
      const { most, share, reach } = rounds[round];
      const close = ranked.slice(0, most).filter(({ wins }) => wins >= ranked[0].wins * share);
      const deeper = close.length > 1 ? this.#rank(close, reach, rounds[round + 1]?.share) : close;
      if (this.#budget.left < 0) break;
      ranked = deeper;
    }
    return ranked[0];
  }

  candidates({ most, share }: Round): Prospect[] {
    return findCandidates(this.#knowledge, this.#layouts, this.#prospects, this.#flips, share).slice(0, most);
  }

  /** The areas as they stand, or after a guess has shown a number. */
  areasAfter(shown?: { cell: Cell; number: number }): Tally[] {
    if (!shown) return this.#survey.tally(this.#layouts);
    const { cell, number } = shown;
    return this.#suppose(this.#layouts, cell, number, (after) => this.#survey.tally(after, [cell]))!;
  }

  /**
   * A move's chance of winning, and whether it is dead: with one number to show, it tells nothing.
   * It gives up with 0 once the move is unlikely to pass `floor`, or the budget has run out.
   */
  score(
    { cell, risk }: Move,
    reach = 1,
    floor = 0,
    layouts = this.#layouts,
  ): { wins: number; isDead: boolean } {
    const safety = 1 - risk;
    const fewest = this.#knowledge.countAround(cell, MINE);
    const most = fewest + this.#knowledge.countAround(cell, UNKNOWN);
    let seen = 0;
    let won = 0;
    let best = 0;
    let isDead = false;
    let isHopeless = false;
    if (risk > 0) this.#guesses.push(cell);
    for (let number = fewest; number <= most && seen < safety * (1 - UNLIKELY) && !isHopeless; number++) {
      this.#suppose(layouts, cell, number, (after) => {
        const chance = Math.exp(after.logLayouts - layouts.logLayouts);
        const value = this.#value(after, reach / chance);
        seen += chance;
        won += chance * value;
        best = Math.max(best, value);
        isDead = chance > safety * (1 - ROUNDING);
        // Low numbers come first, and tend to be the best.
        isHopeless = won + (safety - seen) * best < floor;
      });
    }
    if (risk > 0) this.#guesses.pop();
    return { wins: isHopeless || this.#budget.left < 0 ? 0 : (safety * won) / seen, isDead };
  }

  /** Best first. Those that are dead, or fall short of this `share` of the best, may be left out. */
  #rank(moves: readonly Move[], reach: number, share = 1): Scored[] {
    const ranked: Scored[] = [];
    let floor = 0;
    for (const { cell, risk } of moves) {
      const { wins, isDead } = this.score({ cell, risk }, reach, floor);
      if (isDead || wins === 0) continue;
      ranked.push({ cell, risk, wins });
      floor = Math.max(floor, wins * share);
    }
    return ranked.sort((a, b) => b.wins - a.wins);
  }

  #value(layouts: LayoutCount, reach: number): number {
    const areas = this.#survey.tally(layouts, this.#guesses);
    this.#budget.left -= CELL_COST * (this.#knowledge.unknownCells - layouts.outsideCells);
    const own = chanceOfWinning(this.#network, areas);
    const move = reach < 1 && nextMove(areas);
    if (!move) return own;
    const { wins, isDead } = this.score(move, reach, 0, layouts);
    return isDead ? own : wins + OWN_WEIGHT * (own - wins);
  }

  /** Nothing if the cell cannot show that number, or if the budget runs out. */
  #suppose<T>(
    layouts: LayoutCount,
    cell: Cell,
    number: number,
    then: (after: LayoutCount) => T,
  ): T | undefined {
    const knowledge = this.#knowledge;
    const before = knowledge.trail.length;
    knowledge.reveal(cell, number);
    const after = knowledge.follow() && layouts.after(knowledge, this.#budget);
    const result = after instanceof LayoutCount ? then(after) : undefined;
    knowledge.rewind(before);
    return result;
  }
}

/** The move to follow from a supposed position, if any is worth it. */
function nextMove(areas: readonly Tally[]): Prospect | undefined {
  const safe = areas.flatMap((area) => area.safe);
  if (safe.length > FEW_SAFE) return undefined;
  return minBy(safe.length > 0 ? safe : areas.flatMap(({ first }) => first ?? []), ({ merit }) => -merit);
}
