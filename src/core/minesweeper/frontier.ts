import { type Cell, area, neighbours } from '../grid.ts';
import { Face, type Position, isRevealed } from './position.ts';

/** Neither revealed nor flagged. */
export function isUnsettled(face: number): boolean {
  return face === Face.covered || face === Face.question;
}

/** The cells that a chord at `cell` would reveal. */
export function unsettledAround(position: Position, cell: Cell): Cell[] {
  return neighbours(position, cell).filter((next) => isUnsettled(position.faces[next]));
}

/** The next unsettled cell in reading order, round the board: one beside a number if there is any. */
export function nextUnsettled(position: Position, from: Cell, step: 1 | -1): Cell | undefined {
  const cells = area(position);
  let unclued: Cell | undefined;
  for (let offset = 1; offset <= cells; offset++) {
    const cell = (from + step * offset + cells) % cells;
    if (!isUnsettled(position.faces[cell])) continue;
    if (neighbours(position, cell).some((next) => isRevealed(position.faces[next]))) return cell;
    unclued ??= cell;
  }
  return unclued;
}
