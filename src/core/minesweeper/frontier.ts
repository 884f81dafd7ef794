import { type Cell, type Size, area, cellAt, neighbours } from '../grid.ts';
import type { MinesMove } from './moves.ts';
import { Face, type Position, isRevealed } from './position.ts';

/** Neither revealed nor flagged. */
export function isUnsettled(face: number): boolean {
  return face === Face.covered || face === Face.question;
}

/** Whether a number touches the cell. */
function isClued(position: Position, cell: Cell): boolean {
  return neighbours(position, cell).some((next) => isRevealed(position.faces[next]));
}

/** Uncertain cells that no number touches all have one chance of a mine, which needs telling only once. */
export function isOfTheRest(position: Position, odds: Float64Array, cell: Cell): boolean {
  return odds[cell] > 0 && odds[cell] < 1 && !isClued(position, cell);
}

export function restOdds(position: Position, odds: Float64Array): number | undefined {
  return odds.find((_, cell) => isUnsettled(position.faces[cell]) && isOfTheRest(position, odds, cell));
}

/** The cells that a chord or a flood at `cell` would reveal. */
export function unsettledAround(size: Size, faces: Uint8Array, cell: Cell): Cell[] {
  return neighbours(size, cell).filter((next) => isUnsettled(faces[next]));
}

/** The cells that a reveal or a chord stakes the game on. */
export function revealedBy(position: Position, { kind, at }: MinesMove): Cell[] {
  const cell = cellAt(position, at);
  return kind === 'chord' ? unsettledAround(position, position.faces, cell) : [cell];
}

/** The next unsettled cell in reading order, round the board: one beside a number if there is any. */
export function nextUnsettled(position: Position, from: Cell, step: 1 | -1): Cell | undefined {
  const cells = area(position);
  let unclued: Cell | undefined;
  for (let offset = 1; offset <= cells; offset++) {
    const cell = (from + step * offset + cells) % cells;
    if (!isUnsettled(position.faces[cell])) continue;
    if (isClued(position, cell)) return cell;
    unclued ??= cell;
  }
  return unclued;
}
