// Chooses among the nearly safest cells by what comes after them. For each number that a cell could
// show, the position is counted again; the cell scores the chance of surviving it and then the next
// guess, which is no guess at all if the number proves a cell safe.
import { type Budget, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import type { LayoutCount } from '../../deduction/layout-count.ts';
import type { Cell } from '../../grid.ts';
import type { GridKnowledge } from './grid-knowledge.ts';

/** Cells compete if they are at least this safe, next to the safest. */
const NEARLY_SAFEST = 0.88;
const OUTSIDE_CANDIDATES = 16;
/** The second best move's part in an outlook: one way forward is more fragile than two. */
const SECOND_WEIGHT = 0.2;
const PROGRESS_BONUS = 0.04;
const BEST_OUTLOOK = 1 + PROGRESS_BONUS;
/** The part of a coin flip's loss that a guess is excused. */
const FLIP_WEIGHT = 0.8;
/** Chances closer than this are one chance, rounded two ways. */
export const ROUNDING = 1e-9;

interface Candidate {
  readonly cell: Cell;
  readonly safety: number;
  /** Scales the score up for the losses that a coin flip would bring anyway. */
  readonly bonus: number;
}

export class Lookahead {
  readonly #knowledge: GridKnowledge;
  readonly #budget: Budget;
  /** Changes before this length of the trail are facts; later ones are supposed. */
  readonly #facts: number;
  /** A cell is dead if it has only one number to show, so that to reveal it tells nothing. */
  readonly #dead = new Set<Cell>();

  constructor(knowledge: GridKnowledge, budget: Budget) {
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#facts = knowledge.trail.length;
  }

  /** `doomed` holds, for some cells, the part of their risk that is lost to coin flips in any case. */
  bestGuess(layouts: LayoutCount, doomed: ReadonlyMap<Cell, number>): Cell | undefined {
    let choice: Cell | undefined;
    let best = 0;
    for (const candidate of this.#candidates(layouts, doomed)) {
      const score = this.#score(layouts, candidate, best);
      if (score > best + ROUNDING) {
        best = score;
        choice = candidate.cell;
      }
    }
    return choice;
  }

  /** The cells worth a look, most promising first. */
  #candidates(layouts: LayoutCount, doomed: ReadonlyMap<Cell, number>): Candidate[] {
    const { boxes, outside } = layouts.odds();
    const all: Candidate[] = [];
    const add = (cell: Cell, risk: number): void => {
      if (risk === 1 || this.#isDead(cell)) return;
      const spared = FLIP_WEIGHT * Math.min(doomed.get(cell) ?? 0, risk, 1 - risk);
      all.push({ cell, safety: 1 - risk, bonus: 1 + spared / (1 - risk) });
    };
    layouts.counters.forEach((counter, index) => {
      counter.boxes.forEach(({ cells }, box) => cells.forEach((cell) => add(cell, boxes[index][box])));
    });
    const promise = ({ safety, bonus }: Candidate): number => safety * bonus;
    if (layouts.outsideCells > 0 && all.every((one) => promise(one) * NEARLY_SAFEST < 1 - outside)) {
      for (const cell of this.#outsideCandidates(layouts)) add(cell, outside);
    }
    all.sort((a, b) => promise(b) - promise(a));
    return all.filter((one) => promise(one) >= promise(all[0]) * NEARLY_SAFEST);
  }

  /** Outside cells are equally safe, and those with fewest outside neighbours tell the most. */
  #outsideCandidates(layouts: LayoutCount): Cell[] {
    const { around, state } = this.#knowledge;
    this.#budget.left -= state.length;
    const onFrontier = new Uint8Array(state.length);
    const frontierAround = new Uint8Array(state.length);
    for (const { boxes } of layouts.counters) {
      for (const { cells } of boxes) {
        for (const cell of cells) {
          onFrontier[cell] = 1;
          for (const next of around[cell]) frontierAround[next]++;
        }
      }
    }
    const cells: Cell[] = [];
    const room = new Uint8Array(state.length);
    const roomsSeen = new Set<number>();
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNKNOWN || onFrontier[cell]) continue;
      room[cell] = this.#knowledge.countAround(cell, UNKNOWN);
      // Away from the frontier, cells with as many neighbours are much alike.
      if (frontierAround[cell] === 0) {
        if (roomsSeen.has(room[cell])) continue;
        roomsSeen.add(room[cell]);
      }
      cells.push(cell);
    }
    // A frontier neighbour adds far less doubt to a number than an outside one.
    const vagueness = (cell: Cell): number => room[cell] - 0.9 * frontierAround[cell];
    return cells.sort((a, b) => vagueness(a) - vagueness(b)).slice(0, OUTSIDE_CANDIDATES);
  }

  /** Gives up with 0 once the score cannot pass `floor`, and for a cell that tells nothing. */
  #score(layouts: LayoutCount, { cell, safety, bonus }: Candidate, floor: number): number {
    const knowledge = this.#knowledge;
    const start = this.#facts;
    let unseen = safety;
    let score = 0;
    const known = knowledge.countAround(cell, MINE);
    const most = known + knowledge.countAround(cell, UNKNOWN);
    for (let number = known; number <= most && unseen > ROUNDING; number++) {
      if ((score + unseen * BEST_OUTLOOK) * bonus <= floor) return 0;
      knowledge.reveal(cell, number);
      const after = knowledge.follow() ? layouts.after(knowledge, start, this.#budget) : 'impossible';
      const chance = typeof after === 'string' ? 0 : Math.exp(after.logLayouts - layouts.logLayouts);
      const dead = chance > safety * (1 - ROUNDING);
      if (typeof after !== 'string' && !dead) score += chance * this.#outlook(after);
      knowledge.rewind(start);
      if (dead) this.#dead.add(cell);
      if (dead || after === 'tooLarge') return 0;
      unseen -= chance;
    }
    return score * bonus;
  }

  /** How well a supposed position stands: mostly the safety of its best move, partly of its second best. */
  #outlook(layouts: LayoutCount): number {
    const { trail, state, counts, unknownCells } = this.#knowledge;
    let first = 0;
    let second = 0;
    const offer = (safety: number): void => {
      second = Math.max(second, Math.min(first, safety));
      first = Math.max(first, safety);
    };
    for (let i = this.#facts; i < trail.length && second < 1; i++) {
      const cell = trail[i];
      if (typeof cell === 'number' && state[cell] === SAFE && !counts[cell] && !this.#isDead(cell)) offer(1);
    }
    if (second === 1 || unknownCells === 0) return BEST_OUTLOOK;

    const { boxes, outside } = layouts.odds();
    for (let i = 0; i < Math.min(layouts.outsideCells, 2); i++) offer(1 - outside);
    layouts.counters.forEach((counter, index) => {
      boxes[index].forEach((risk, box) => {
        if (1 - risk <= second) return;
        for (const cell of counter.boxes[box].cells) if (!this.#isDead(cell)) offer(1 - risk);
      });
    });
    // Only dead cells are left, so all rests on picking the one true layout.
    if (first === 0) return Math.exp(-layouts.logLayouts);
    const blend = first + SECOND_WEIGHT * ((second || first) - first);
    return first === 1 ? blend + PROGRESS_BONUS : blend;
  }

  /** A quick test that finds most dead cells: a clue sees the same unknown cells, or there are none. */
  #isDead(cell: Cell): boolean {
    const knowledge = this.#knowledge;
    const { around, state, counts } = knowledge;
    const room = knowledge.countAround(cell, UNKNOWN);
    if (room === 0 || this.#dead.has(cell)) return true;
    const sameRoom = room + Number(state[cell] === UNKNOWN);
    for (const clue of around[cell]) {
      if (counts[clue]?.room !== sameRoom) continue;
      if (around[cell].every((next) => state[next] !== UNKNOWN || around[clue].includes(next))) return true;
    }
    return false;
  }
}
