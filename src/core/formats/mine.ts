// .mine, the positions of JSMinesweeper: a line COLSxROWSxMINES, then the rows.
import { toRows } from '../grid.ts';
import { type Position, positionFromGrid } from '../minesweeper/position.ts';
import { Problem } from '../problem.ts';
import { type Line, readLines, readRows } from '../text-grid.ts';

/** `H` is covered, `F` a flag and `?` a mine that is shown. */
export const MINE_SIGNS = '012345678HF?';

const SIZE = /^"?(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×] ?(\d{1,9})"?$/i;

export function isSizeLine({ text }: Line): boolean {
  return SIZE.test(text);
}

export function parseMine(text: string): Position {
  const lines = readLines(text);
  const sizeAt = lines.findIndex(isSizeLine);
  if (sizeAt < 0) throw new Problem('noSizeLine', { line: lines[0]?.line ?? 1 });
  const [cols, rows, mines] = SIZE.exec(lines[sizeAt].text)!.slice(1).map(Number);
  const found = readRows(lines.slice(sizeAt + 1), MINE_SIGNS);
  if (found.rows !== rows || found.cols !== cols) {
    const { line } = lines[sizeAt];
    throw new Problem('sizeDiffers', { line, rows, cols, foundRows: found.rows, foundCols: found.cols });
  }
  const signs = found.signs.replaceAll('H', '-').replaceAll('?', 'F');
  return positionFromGrid({ mines, grid: toRows(found, [...signs]) });
}
