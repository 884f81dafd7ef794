// .mine, the positions of JSMinesweeper and of its author's Java solver: a line COLSxROWSxMINES, then the rows.
import { toRows } from '../../grid.ts';
import type { Position } from '../../minesweeper/position.ts';
import { positionFromGrid } from '../../minesweeper/notation.ts';
import { Problem } from '../../problem.ts';
import { type Line, isRow } from '../../text/lines.ts';
import { readRows } from '../../text/rows.ts';

/** `H` is covered, `F` and `M` are flags, and `?` is a mine that is shown. */
export const MINE_SIGNS = '012345678HFM?';

const SIZE = /^"?(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})"?$/i;

export function isSizeLine({ text }: Line): boolean {
  return SIZE.test(text);
}

export function parseMine(lines: readonly Line[]): Position {
  const [sizeLine, second] = lines.filter(isSizeLine);
  if (!sizeLine) throw new Problem('noSizeLine', { line: lines[0]?.line ?? 1 });
  if (second) throw new Problem('secondBoard', { line: second.line });
  const [cols, rows, mines] = SIZE.exec(sizeLine.text)!.slice(1).map(Number);

  // The Java solver signs its files below the rows, and writes `m` for a mine that the player cannot see.
  const below = lines.slice(lines.indexOf(sizeLine) + 1).filter(({ isOutside }) => !isOutside);
  const footer = below.findIndex((line, index) => index >= rows && !isRow(line, MINE_SIGNS));
  const rowLines = below.slice(0, footer < 0 ? undefined : footer);
  const found = readRows(
    rowLines.map(({ line, text }) => ({ line, text: text.replaceAll('m', 'H') })),
    MINE_SIGNS,
  );
  if (found.rows !== rows || found.cols !== cols) {
    const { line } = sizeLine;
    throw new Problem('sizeDiffers', { line, rows, cols, foundRows: found.rows, foundCols: found.cols });
  }
  const signs = found.signs.replaceAll('H', '-').replace(/[M?]/g, 'F');
  return positionFromGrid({ mines, grid: toRows(found, [...signs]) });
}
