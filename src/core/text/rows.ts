// Reads lines as the rows of a board, and refuses those that could as well be another board.
import { MAX_SIDE, type Size } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';
import { type Line, SEPARATORS, plain, signsOf } from './lines.ts';

export interface Rows extends Size {
  /** One upper-case sign a cell, in reading order. */
  readonly signs: string;
  /** The line that each row came from. */
  readonly rowLines: readonly number[];
}

const GROUPS = /^(?:[^\s|]{4,} )+[^\s|]+$/;

export function readRows(lines: readonly Line[], known: string): Rows {
  if (lines.length === 0) throw new Problem('noRows');
  if (lines.length > MAX_SIDE)
    throw new Problem('tooManyRows', { line: lines[MAX_SIDE].line, max: MAX_SIDE });
  const rows = lines.map(signsOf);
  rows.forEach((row, index) => checkSigns(row, lines[index].line, known));

  const cols = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== cols);
  // What stands between the cells is checked first, since it is often why rows are ragged.
  if (rows.some((row, index) => row.length !== lines[index].text.length)) {
    checkNoTableRule(lines);
    checkNoEmptyCell(lines);
    checkGaps(lines, known, ragged >= 0);
  }
  if (ragged >= 0) {
    const { line } = lines[ragged];
    throw new Problem('raggedRow', { line, found: rows[ragged].length, first: lines[0].line, cols });
  }
  return { rows: rows.length, cols, signs: rows.join(''), rowLines: lines.map(({ line }) => line) };
}

/** A blank line parts two boards, unless one stands between all rows. */
export function checkOneBlock(rows: readonly Line[]): void {
  const parted = rows.slice(1).filter(({ followsBlank }) => followsBlank);
  if (parted.length > 0 && parted.length < rows.length - 1)
    throw new Problem('blankInBoard', { line: parted[0].line - 1 });
}

/** Whether a line could be the `|---|---|` under the first row of a Markdown table. */
export function isTableRule({ text }: Line): boolean {
  return /^[|:\s-]+$/.test(text) && text.includes('|');
}

function checkSigns(row: string, line: number, known: string): void {
  const unknown = [...row].find((sign) => !known.includes(sign));
  if (unknown) throw new Problem('unknownSign', { line, sign: excerpt(unknown), known: spaced(known) });
  if (row.length > MAX_SIDE) throw new Problem('rowTooLong', { line, max: MAX_SIDE });
}

/** Where `-` is a sign, such a line is a row only if it is laid out like the row above. */
function checkNoTableRule([first, second]: readonly Line[]): void {
  if (
    second &&
    isTableRule(second) &&
    (second.text.length !== first.text.length || /\|--+\|/.test(second.text))
  )
    throw new Problem('tableRule', { line: second.line });
}

/** Cells left empty would close up and shift their rows. A column that is empty throughout does no harm. */
function checkNoEmptyCell(lines: readonly Line[]): void {
  const emptyColumns = lines.map(({ text }) => {
    const cells = text.split(/[,;\t]/).map((cell) => cell.replace(SEPARATORS, ''));
    const last = cells.findLastIndex(Boolean);
    return cells.flatMap((cell, index) => (cell === '' && index < last ? [index] : []));
  });
  if (emptyColumns.every((columns) => columns.join() === emptyColumns[0].join())) return;
  const most = Math.max(...emptyColumns.map(({ length }) => length));
  throw new Problem('emptyCell', {
    line: lines[emptyColumns.findIndex(({ length }) => length === most)].line,
  });
}

/**
 * A gap with room for one more cell may be a cell, such as a space for floor or a bar for a wall.
 * It passes only if the rows are even without it: as a slip, where some row has none, or as a space between groups.
 */
function checkGaps(lines: readonly Line[], known: string, isRagged: boolean): void {
  const gaps = lines.map(gapsOf);
  const narrowest = gaps.flat().reduce((least, { length }) => Math.min(least, length), Infinity);
  const wide = gaps.map((row) => row.find(({ length }) => length > 2 * narrowest));
  const row = wide.findIndex(Boolean);
  const isGrouped = lines.every(
    ({ text }) => GROUPS.test(text) && text.indexOf(' ') === lines[0].text.indexOf(' '),
  );
  if (row < 0 || (!isRagged && (isGrouped || !wide.every(Boolean)))) return;
  const details = { line: lines[row].line, gap: excerpt(wide[row]!), known: spaced(known) };
  throw new Problem(known.includes('#') ? 'gapInLevel' : 'gapInRow', details);
}

/** What stands between each two cells of a row, apart from quotes and invisible marks. */
function gapsOf({ text }: Line): string[] {
  return plain(text)
    .replace(/["\p{Cf}]/gu, '')
    .split(/[^\s,;|]/)
    .slice(1, -1);
}

function spaced(signs: string): string {
  return [...signs].join(' ');
}
