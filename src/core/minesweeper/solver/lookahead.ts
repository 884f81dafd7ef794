// Chooses among the nearly safest cells by what comes after them. For each number that a cell could
// show, the position is counted again; the cell scores the chance of surviving it and then the next
// guess, which is no guess at all if the number proves a cell safe.
import type { Cell } from '../../grid.ts';
import { type Budget, type Knowledge, SAFE, UNKNOWN } from './knowledge.ts';
import type { Tally } from './tally.ts';

export const T = {
  near: 0.9,
  second: 0.2,
  progress: 0.05,
  outside: 10,
  deep: 0,
  width: 3,
  margin: 0.97,
  flip: 0.9,
  end: 2000,
  endBudget: 6e6,
  deepProgress: 0,
};

interface Candidate {
  readonly cell: Cell;
  readonly safety: number;
  /** Scales the score up for the losses that a coin flip would bring anyway. */
  readonly bonus: number;
}

export class Lookahead {
  readonly #knowledge: Knowledge;
  readonly #budget: Budget;
  /** Changes before this length of the trail are facts; later ones are supposed. */
  readonly #facts: number;
  /** Cells found to have only one number to show. */
  readonly #dead = new Set<Cell>();

  constructor(knowledge: Knowledge, budget: Budget) {
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#facts = knowledge.trail.length;
  }

  /** `doomed` holds, for some cells, the part of their risk that is lost to coin flips in any case. */
  bestGuess(tally: Tally, doomed: ReadonlyMap<Cell, number>): Cell | undefined {
    const scored: { candidate: Candidate; score: number }[] = [];
    const margin = T.deep ? T.margin : 1;
    let best = 0;
    for (const candidate of this.#candidates(tally, doomed, T.outside)) {
      const score = this.#score(tally, candidate, best * margin, 0);
      if (score > best * margin) scored.push({ candidate, score });
      best = Math.max(best, score);
    }
    const finalists = scored
      .filter(({ score }) => score >= best * margin)
      .sort((a, b) => b.score - a.score)
      .slice(0, T.deep || 1);
    let choice = finalists[0]?.candidate.cell;
    if (finalists.length < 2) return choice;
    best = 0;
    for (const { candidate } of finalists) {
      const score = this.#score(tally, candidate, best, 1);
      if (score > best) {
        best = score;
        choice = candidate.cell;
      }
    }
    return choice;
  }

  /** The cells worth a look, most promising first. */
  #candidates(tally: Tally, doomed: ReadonlyMap<Cell, number>, outsideCount: number): Candidate[] {
    const { boxes, outside } = tally.odds();
    const all: Candidate[] = [];
    const add = (cell: Cell, risk: number): void => {
      if (risk === 1 || this.#isDead(cell)) return;
      const spared = T.flip * Math.min(doomed.get(cell) ?? 0, risk, 1 - risk);
      all.push({ cell, safety: 1 - risk, bonus: 1 + spared / (1 - risk) });
    };
    tally.sweeps.forEach((sweep, index) => {
      sweep.boxes.forEach(({ cells }, box) => cells.forEach((cell) => add(cell, boxes[index][box])));
    });
    const promise = ({ safety, bonus }: Candidate): number => safety * bonus;
    if (tally.outsideCells > 0 && all.every((one) => promise(one) * T.near < 1 - outside)) {
      for (const cell of this.#outsideCandidates(tally, outsideCount)) add(cell, outside);
    }
    all.sort((a, b) => promise(b) - promise(a));
    return all.filter((one) => promise(one) >= promise(all[0]) * T.near);
  }

  /** Outside cells are equally safe, and those with fewest outside neighbours tell the most. */
  #outsideCandidates(tally: Tally, count: number): Cell[] {
    const { around, room, state } = this.#knowledge;
    this.#budget.left -= state.length;
    const onFrontier = new Uint8Array(state.length);
    const frontierAround = new Uint8Array(state.length);
    for (const { boxes } of tally.sweeps) {
      for (const { cells } of boxes) {
        for (const cell of cells) {
          onFrontier[cell] = 1;
          for (const next of around[cell]) frontierAround[next]++;
        }
      }
    }
    const cells: Cell[] = [];
    const roomsSeen = new Set<number>();
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNKNOWN || onFrontier[cell]) continue;
      // Away from the frontier, cells with as many neighbours are much alike.
      if (frontierAround[cell] === 0) {
        if (roomsSeen.has(room[cell])) continue;
        roomsSeen.add(room[cell]);
      }
      cells.push(cell);
    }
    const vagueness = (cell: Cell): number => room[cell] - 0.9 * frontierAround[cell];
    return cells.sort((a, b) => vagueness(a) - vagueness(b)).slice(0, count);
  }

  /** Gives up with 0 once the score cannot pass `floor`, and for a cell that tells nothing. */
  #score(tally: Tally, { cell, safety, bonus }: Candidate, floor: number, depth: number): number {
    const knowledge = this.#knowledge;
    const start = knowledge.trail.length;
    const ceiling = 1 + T.progress;
    let unseen = safety;
    let score = 0;
    const known = -knowledge.need[cell];
    const most = known + knowledge.room[cell];
    for (let number = known; number <= most && unseen > 1e-9; number++) {
      if ((score + unseen * ceiling) * bonus <= floor) return 0;
      knowledge.settle(cell, SAFE);
      knowledge.open(cell, number);
      const after = knowledge.follow() ? tally.after(knowledge, start, this.#budget) : 'impossible';
      const chance = typeof after === 'string' ? 0 : Math.exp(after.logLayouts - tally.logLayouts);
      const dead = chance > safety * (1 - 1e-9);
      if (typeof after !== 'string' && !dead) score += chance * this.#outlook(after, depth);
      knowledge.rewind(start);
      if (dead && start === this.#facts) this.#dead.add(cell);
      if (dead || after === 'tooLarge') return 0;
      unseen -= chance;
    }
    return score * bonus;
  }

  /** How well a supposed position stands: mostly the safety of its best move, partly of its second best. */
  #outlook(tally: Tally, depth: number): number {
    const { trail, state, unknownCells } = this.#knowledge;
    let first = 0;
    let second = 0;
    const offer = (safety: number): void => {
      second = Math.max(second, Math.min(first, safety));
      first = Math.max(first, safety);
    };
    for (let i = this.#facts; i < trail.length && second < 1; i++) {
      if (state[trail[i]] === SAFE && !this.#isDead(trail[i])) offer(1);
    }
    if (second === 1 || unknownCells === 0) return 1 + T.progress;

    const { boxes, outside } = tally.odds();
    for (let i = 0; i < Math.min(tally.outsideCells, 2); i++) offer(1 - outside);
    tally.sweeps.forEach((sweep, index) => {
      boxes[index].forEach((risk, box) => {
        if (1 - risk <= second) return;
        for (const cell of sweep.boxes[box].cells) if (!this.#isDead(cell)) offer(1 - risk);
      });
    });
    // Only dead cells are left, so all rests on picking the one true layout.
    if (first === 0) return Math.exp(-tally.logLayouts);
    const blend = first + T.second * ((second || first) - first);
    if (first === 1) return blend + T.progress;
    if (depth === 0) return blend;
    let best = 0;
    for (const candidate of this.#candidates(tally, new Map(), 2).slice(0, T.width)) {
      best = Math.max(best, this.#score(tally, candidate, best, depth - 1));
    }
    return best || blend;
  }

  /** A quick test that finds most dead cells: a clue sees the same unknown cells, or there are none. */
  #isDead(cell: Cell): boolean {
    const knowledge = this.#knowledge;
    const { around, state, room } = knowledge;
    if (room[cell] === 0 || this.#dead.has(cell)) return true;
    const sameRoom = room[cell] + Number(state[cell] === UNKNOWN);
    for (const clue of around[cell]) {
      if (room[clue] !== sameRoom || !knowledge.isClue(clue)) continue;
      if (around[cell].every((next) => state[next] !== UNKNOWN || around[clue].includes(next))) return true;
    }
    return false;
  }
}
