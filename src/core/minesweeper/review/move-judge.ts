// Judges a game move by move. Most reveals are shown to be safe by knowledge that is kept between moves,
// at the cost of what they change. The others each take a look at the whole board, so they share a budget.
import { COUNT_BUDGET, prove } from '../../deduction/analyse.ts';
import { SAFE } from '../../deduction/knowledge.ts';
import { comparePairs } from '../../deduction/pairs.ts';
import { type Cell, area, cellAt, neighbours } from '../../grid.ts';
import { isUnsettled } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import type { Position } from '../position.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';
import { type GuessVerdict, judgeMove } from '../solver/verdict.ts';
import { GridKnowledge } from '../solver/grid-knowledge.ts';

const BUDGET = 100_000_000;
/** What a verdict costs: for each cell, as a multiple of one count of layouts, and for a large proof. */
const CELL_COST = 100;
const COUNTS_A_VERDICT = 4;
const LARGE_PROOF_COST = 1_000_000;

export class MoveJudge {
  readonly game: MinesGame;
  /** Reveals that got no verdict, because the budget had run out. A losing one always gets its own. */
  unjudged = 0;
  readonly #knowledge: GridKnowledge;
  #nextIsFree: boolean;
  #budget = BUDGET;
  /** How much of the trail has been searched for pairs to compare. */
  #compared = 0;

  constructor(setup: MinesSetup) {
    this.game = new MinesGame(setup);
    this.#knowledge = new GridKnowledge(this.game.view());
    // A board is laid around its first reveal if it has no mines yet, or comes from another program's game.
    this.#nextIsFree = !setup.mineCells || (Boolean(setup.freeFlags) && setup.start === undefined);
  }

  /** Plays a move that the game accepts. If it was a guess, gives the verdict and the position before it. */
  play(move: MinesMove): { verdict: GuessVerdict; before: Position } | undefined {
    const { game } = this;
    if (move.kind !== 'reveal' && move.kind !== 'chord') return void game.play(move);
    const canJudge = this.#budget > 0;
    const safe = this.#nextIsFree || this.#provesSafe(this.#staked(move));
    this.#nextIsFree = false;
    const [event] = game.play(move);
    if (event.kind === 'revealed') this.#learn(event.cells);
    if (game.status === 'lost' || (!safe && canJudge)) return this.#judgeLast(move);
    if (!safe) this.unjudged++;
    return undefined;
  }

  #staked({ kind, at }: MinesMove): Cell[] {
    const cell = cellAt(this.#knowledge, at);
    if (kind === 'reveal') return [cell];
    return neighbours(this.#knowledge, cell).filter((next) => isUnsettled(this.game.faceAt(next)));
  }

  #provesSafe(cells: readonly Cell[]): boolean {
    const knowledge = this.#knowledge;
    const areSafe = (): boolean => cells.every((cell) => knowledge.state[cell] === SAFE);
    if (areSafe()) return true;
    comparePairs(knowledge, knowledge.cluesChangedSince(this.#compared));
    this.#compared = knowledge.trail.length;
    if (areSafe() || this.#budget <= 0) return areSafe();
    const count = { left: COUNT_BUDGET };
    prove(knowledge, 'hard', count);
    this.#budget -= CELL_COST * area(knowledge) + COUNTS_A_VERDICT * (COUNT_BUDGET - count.left);
    return areSafe();
  }

  #learn(opened: readonly Cell[]): void {
    const knowledge = this.#knowledge;
    for (const cell of opened) knowledge.reveal(cell, this.game.faceAt(cell));
    knowledge.follow();
  }

  #judgeLast(move: MinesMove): { verdict: GuessVerdict; before: Position } | undefined {
    const { game } = this;
    game.undo();
    const before = game.view();
    game.play(move);
    const verdict = judgeMove(before, move, game.view());
    if (verdict.kind === 'safe') return undefined;
    const kind = verdict.explanation?.kind;
    if (kind === 'group' || kind === 'count') this.#budget -= LARGE_PROOF_COST;
    return { verdict, before };
  }
}
