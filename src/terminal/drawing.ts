// Boards as text, with their row and column numbers.
import type { Cell, Size } from '../core/grid.ts';
import type { Style, Terminal } from './terminal.ts';

/** The classic colours of the counts, as near as a terminal's palette comes on both dark and light. */
const COUNT_STYLES: Style[] = [
  ['dim'],
  ['bold', 'blueBright'],
  ['bold', 'green'],
  ['bold', 'red'],
  ['bold', 'magenta'],
  ['bold', 'yellow'],
  ['bold', 'cyan'],
  ['bold'],
  ['bold'],
];

export function countStyle(count: number): Style {
  return COUNT_STYLES[count];
}

/** Three characters a cell, or two where three would not fit the window. */
export function cellWidth({ streams }: Terminal, { cols }: Size): 2 | 3 {
  return 4 + cols * 3 <= (streams.stdout.columns || 80) ? 3 : 2;
}

/** `draw` gives a cell's `width` characters. A column's number ends over the last but one of them. */
export function drawGrid(
  terminal: Terminal,
  size: Size,
  width: number,
  draw: (cell: Cell) => string,
): string[] {
  const { rows, cols } = size;
  const margin = String(rows - 1).length + 1;
  const head = ruler(cols, width).map((line) => terminal.paint(['dim'], ' '.repeat(margin + 1) + line));
  const body = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from({ length: cols }, (_, col) => draw(row * cols + col));
    return `${terminal.paint(['dim'], String(row).padStart(margin))} ${cells.join('')}`;
  });
  return [...head, ...body].map((line) => line.trimEnd());
}

/** The columns' numbers on one line or, where they are too wide for that, a digit a line. */
function ruler(cols: number, width: number): string[] {
  const digits = String(cols - 1).length;
  const line = (label: (col: number) => string): string =>
    Array.from({ length: cols }, (_, col) => `${label(col).padStart(width - 1)} `).join('');
  if (digits < width) return [line(String)];
  return Array.from({ length: digits }, (_, digit) => line((col) => String(col).padStart(digits)[digit]));
}
