// A sprint's positions are whole boards on which every easy move is made, so that only a pattern leads on.
import { prove } from '../../deduction/analyse.ts';
import { type Certain, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type Cell, area, cellAt, countAround, pointOf } from '../../grid.ts';
import { type Dice, dice, draw, pick } from '../../random.ts';
import { type Board, type Field, layMines, mineMap } from '../board.ts';
import { type Position, isRevealed } from '../position.ts';
import { explainCells, simplestStep } from '../solver/explain-cells.ts';
import { GridKnowledge, positionOf } from '../solver/grid-knowledge.ts';
import type { PatternName } from '../solver/pattern-names.ts';
import type { PatternProof } from '../solver/pattern.ts';

/** Many times what the rarest pattern takes. */
const MAX_BOARDS = 2000;

export interface SprintPosition {
  /** Its flags are the mines that single numbers prove. */
  readonly position: Position;
  /** Every other cell that is certain. Any of them is a right answer. */
  readonly answer: Certain;
  readonly explanation: PatternProof;
}

/** A board that is played by its easy moves. */
class EasyPlayer {
  readonly known: GridKnowledge;
  readonly #counts: Uint8Array;

  constructor(board: Board) {
    this.known = new GridKnowledge({ rows: board.rows, cols: board.cols, mines: board.mineCells.length });
    this.#counts = countAround(board, board.mineCells);
  }

  /** Reveals these safe cells, and all that single numbers then prove safe. */
  reveal(cells: readonly Cell[]): void {
    const { known } = this;
    for (let next = cells; next.length > 0; next = known.safeToReveal()) {
      for (const cell of next) known.reveal(cell, this.#counts[cell]);
      known.follow();
    }
  }

  /** Asks for `targets`, or else for the simplest step. Nothing, if there is no such step or no safe cell. */
  ask(targets?: readonly Cell[]): SprintPosition | undefined {
    const { known } = this;
    const position = positionOf(known);
    const proven = new GridKnowledge(position);
    prove(proven, 'hard');
    const open = known.cellsThatAre(UNKNOWN);
    const answer = { safe: proven.cellsThatAre(SAFE, open), mines: proven.cellsThatAre(MINE, open) };
    const left =
      targets && known.cellsThatAre(UNKNOWN, targets).filter((cell) => proven.state[cell] !== UNKNOWN);
    // Where most covered cells are safe, a blind click would do.
    if (answer.safe.length === 0 || 2 * answer.safe.length > open.length || left?.length === 0)
      return undefined;
    const explanation = left ? explainCells(position, proven, left) : simplestStep(known, proven);
    return { position, answer, explanation };
  }
}

/**
 * A moment of a game, as a question about `targets`. Nothing, if easy moves would have settled them.
 * `mirror`, from 0 to 3, flips the board, so that a position met again is not known by its place.
 */
export function sprintPositionAt(
  { rows, cols, mineCells }: Board,
  { faces }: Position,
  targets: readonly Cell[],
  mirror: number,
): SprintPosition | undefined {
  const flip = (cell: Cell): Cell => {
    const [row, col] = pointOf({ rows, cols }, cell);
    return cellAt({ rows, cols }, [mirror & 1 ? rows - 1 - row : row, mirror & 2 ? cols - 1 - col : col]);
  };
  const player = new EasyPlayer({ rows, cols, mineCells: mineCells.map(flip) });
  player.reveal([...faces.keys()].filter((cell) => isRevealed(faces[cell])).map(flip));
  return player.ask(targets.map(flip));
}

export function generateSprintPosition(field: Field, name: PatternName, seed: number): SprintPosition {
  for (let round = 0; round < MAX_BOARDS; round++) {
    const found = findInGame(field, name, draw(seed, round, 0));
    if (found) return found;
  }
  throw new Error(`No ${name} came up for seed ${seed}.`);
}

function findInGame(field: Field, name: PatternName, seed: number): SprintPosition | undefined {
  const roll = dice(seed, 1);
  const start = roll(area(field));
  const board = layMines(field, start, seed);
  const mines = mineMap(board);
  const player = new EasyPlayer(board);
  const { known } = player;
  // In mid-game, where there is a board to search. Only the count of mines waits for the end.
  const leastUnknown = name === 'count' ? 0 : area(field) / 8;
  const mostUnknown = (area(field) * (4 + roll(5))) / 10;
  for (let next = [start]; next.length > 0;) {
    player.reveal(next);
    if (known.unknownCells < leastUnknown) break;
    const asked = player.ask();
    if (asked?.explanation.pattern.name === name && known.unknownCells <= mostUnknown) return asked;
    // Where nothing is certain, the player guesses and is lucky.
    const safe = asked?.answer.safe ?? known.cellsThatAre(UNKNOWN).filter((cell) => !mines[cell]);
    next = safe.length > 0 ? [pick(safe, roll)!] : [];
  }
  return undefined;
}

/** One of the keys, as likely as its weight is large. */
export function drawWeighted<Key>(weights: ReadonlyMap<Key, number>, roll: Dice): Key {
  let ticket = roll([...weights.values()].reduce((sum, weight) => sum + weight, 0));
  return [...weights].find(([, weight]) => (ticket -= weight) < 0)![0];
}
