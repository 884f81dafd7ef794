import { type Cell, type Direction, type Point, type Size, beside, cellAt } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';

export type MazeMove =
  | { readonly kind: 'step'; readonly direction: Direction }
  | { readonly kind: 'h' }
  | { readonly kind: 'wait' }
  | { readonly kind: 'teleport'; readonly to: Point };

export function parseMove(text: string): MazeMove {
  const word = text.trim().toLowerCase();
  if (/^[wasd]$/.test(word)) return { kind: 'step', direction: word as Direction };
  if (word === 'h') return { kind: 'h' };
  if (word === 'e') return { kind: 'wait' };
  const target = /^t *(-?\d+) *, *(-?\d+)$/.exec(word);
  if (target) return { kind: 'teleport', to: [Number(target[1]), Number(target[2])] };
  throw new Problem('badMove', { text: excerpt(text) });
}

/** Reads moves with or without separators: `s s d t4,2` and `ssdt4,2` are the same. */
export function parseMoves(text: string): MazeMove[] {
  return (
    text.match(/t *-?\d+ *, *-?\d+|[wasdhe](?=[wasdhe]{0,20}(?:[wasdhe\s,;]|t *-?\d|$))|[^\s,;]+/gi) ?? []
  ).map(parseMove);
}

export function writeMove(move: MazeMove): string {
  if (move.kind === 'step') return move.direction;
  if (move.kind === 'teleport') return `t${move.to.join(',')}`;
  return move.kind === 'h' ? 'h' : 'e';
}

/** The cell that a step or a teleport aims at. It must be on the board. */
export function cellAimedAt(
  size: Size,
  from: Cell,
  move: Extract<MazeMove, { kind: 'step' | 'teleport' }>,
): Cell {
  return move.kind === 'step' ? beside(size, from, move.direction)! : cellAt(size, move.to);
}
