// Levels, boards and positions share one shape of text: headers, then rows of signs.
// This reads that shape as people type it and as editors and spreadsheets save it.
import { MAX_SIDE, type Size } from './grid.ts';
import { Problem, excerpt } from './problem.ts';

/** Several times the largest board with every cell quoted and separated. */
export const MAX_TEXT = 1_000_000;

export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly line: number;
  readonly text: string;
}

export interface TextGrid extends Size {
  /** The value of each header, by its name in lower case. */
  readonly headers: ReadonlyMap<string, Line>;
  /** One upper-case sign a cell, in reading order. */
  readonly signs: string;
  /** The line that each row came from. */
  readonly rowLines: readonly number[];
}

export interface TextGridShape {
  readonly signs: string;
  readonly headers: readonly string[];
}

const SEPARATORS = /[\s,;|"\p{Cf}]/gu;
/** What a chat or a forum puts around a pasted board. */
const CODE_FENCE = /^```\w*$/;
/** A word, then a mark or only a space, then the rest. */
const HEADER = /^[\s,;]*"?(\p{L}+)"?(?: *([:=,;\t])|\s)(.*)$/su;
/** Some words, then what could only be the value of a setting. */
const SETTING =
  /^[^\p{L}\d]*(\p{L}[\p{L} _-]{2,30}?)[\s"']{0,30}([:=：,;\t ])[\s"',;]*(\d+|hidden|visible|anywhere)["',;\s]*$/iu;

/** The lines that are not blank, trimmed. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    if (raw.trim() !== '') lines.push({ line: index + 1, text: raw.trim() });
  });
  return lines;
}

/** The lines that hold anything, without the padding that spreadsheets add. */
export function readLines(text: string): Line[] {
  return filledLines(text).map(({ line, text }) => ({ line, text: unpad(text) }));
}

export function readTextGrid(text: string, shape: TextGridShape): TextGrid {
  const found = new Map<string, { line: Line; mark: string | undefined; rest: string }>();
  const body: Line[] = [];
  for (const line of filledLines(text)) {
    const [, word = '', mark, rest] = HEADER.exec(line.text) ?? [];
    const name = headerName(word);
    if (!shape.headers.includes(name) || (!mark && !asSetting(line.text))) body.push(line);
    else if (found.has(name)) throw new Problem('headerTwice', { line: line.line, name });
    else found.set(name, { line, mark, rest });
  }

  const rowLines = withoutTitle(body, shape.signs);
  for (const title of body.slice(0, body.length - rowLines.length)) checkNotASetting(title, shape.headers);
  const rows = readRows(rowLines, shape.signs);

  // Only in what a spreadsheet saved are a value's commas and quotes not part of it.
  const hasCells = rowLines.some(({ text }) => /[,;"]/.test(text));
  const headers = new Map<string, Line>();
  for (const [name, { line, mark, rest }] of found) {
    const isTyped = mark === ':' && !hasCells && !line.text.startsWith('"');
    headers.set(name, { line: line.line, text: (isTyped ? rest : unquote(unpad(rest), line.text)).trim() });
  }
  return { headers, ...rows };
}

/** NFKC takes back a word processor's "…" for three dots. */
export function signsOf({ text }: Line): string {
  return text.normalize('NFKC').replace(SEPARATORS, '').replace(/[‐–−]/g, '-').toUpperCase();
}

export function readRows(lines: readonly Line[], known: string): Omit<TextGrid, 'headers'> {
  if (lines.length === 0) throw new Problem('noRows');
  if (lines.length > MAX_SIDE)
    throw new Problem('tooManyRows', { line: lines[MAX_SIDE].line, max: MAX_SIDE });
  const rows = lines.map(signsOf);
  const cols = rows[0].length;
  rows.forEach((row, index) => {
    const { line } = lines[index];
    const stranger = [...row].find((sign) => !known.includes(sign));
    if (stranger)
      throw new Problem('unknownSign', { line, sign: excerpt(stranger), known: [...known].join(' ') });
    if (row.length > MAX_SIDE) throw new Problem('rowTooLong', { line, max: MAX_SIDE });
    if (row.length !== cols)
      throw new Problem('raggedRow', { line, found: row.length, first: lines[0].line, cols });
  });
  checkNoEmptyCell(lines);
  return { rows: rows.length, cols, signs: rows.join(''), rowLines: lines.map(({ line }) => line) };
}

function filledLines(text: string): Line[] {
  if (text.length > MAX_TEXT) throw new Problem('textTooLong', { max: MAX_TEXT });
  return splitLines(text).filter((line) => signsOf(line) !== '' && !CODE_FENCE.test(line.text));
}

/** In lower case, whichever i a Turkish keyboard gave. */
function headerName(word: string): string {
  return word.toLowerCase().replace(/i\u0307|ı/g, 'i');
}

function unpad(text: string): string {
  return text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');
}

/** A spreadsheet quotes either the value or, when header and value share a cell, the whole line. */
function unquote(value: string, line: string): string {
  const cells = value.replace(/^"(?=[,;\t])[\s,;]*|(?<![,;\t]"")(?:[,;\t]"")+$/g, '');
  const quoted = (line.startsWith('"') ? /^"?(.*)"$/s : /^"(.*)"$/s).exec(cells);
  return quoted ? quoted[1].replaceAll('""', '"') : cells;
}

/** No setting is long, and the pattern is slow on a long run of spaces. */
function asSetting(text: string): RegExpExecArray | null {
  return text.length < 1000 ? SETTING.exec(text) : null;
}

/** A misspelt setting must not pass for a title: the game would quietly be another one. */
function checkNotASetting({ line, text }: Line, headers: readonly string[]): void {
  const [, words, mark] = asSetting(text) ?? [];
  if (!words || headers.length === 0) return;
  // "Level 3" is a title, but "teleport range 3" is not.
  if (mark !== ' ' || headers.includes(headerName(words.split(' ')[0]))) {
    const written = text.slice(0, text.indexOf(words) + words.length);
    throw new Problem('unknownHeader', { line, name: excerpt(written), known: headers.join(', ') });
  }
}

function withoutTitle(lines: Line[], known: string): Line[] {
  const isClean = (signs: string): boolean => [...signs].every((sign) => known.includes(sign));
  const width = lines.map(signsOf).findLast(isClean)?.length;
  const first = lines.findIndex((line) => !isTitle(line, known, width));
  return lines.slice(Math.max(first, 0));
}

/** A first row with slips in it must be reported, not dropped, so a line is a row when in doubt. */
function isTitle(line: Line, known: string, width: number | undefined): boolean {
  const signs = [...signsOf(line)];
  const strangers = signs.filter((sign) => !known.includes(sign));
  const symbols = signs.filter((sign) => known.includes(sign) && !/[A-Z]/.test(sign)).length;
  const isProse = symbols * 3 < signs.length && /\p{Lu}\p{Ll}{2}|\p{L}{3} \p{L}{2}/u.test(line.text);
  const isStrange = strangers.length * 3 >= signs.length;
  if (signs.length !== width) return isProse || isStrange;
  // A wrong sign for walls or floor, however often it stands, is one stranger. Words bring several.
  return (isProse && symbols === 0 && strangers.length > 0) || (isStrange && new Set(strangers).size >= 3);
}

/** Cells left empty would close up and shift their rows. A column that is empty throughout does no harm. */
function checkNoEmptyCell(lines: readonly Line[]): void {
  const gaps = lines.map(({ text }) => {
    const cells = text.split(/[,;\t]/).map((cell) => cell.replace(SEPARATORS, ''));
    const last = cells.findLastIndex(Boolean);
    return cells.flatMap((cell, index) => (cell === '' && index < last ? [index] : [])).join();
  });
  if (gaps.some((gap) => gap !== gaps[0])) {
    throw new Problem('emptyCell', { line: lines[gaps.findIndex(Boolean)].line });
  }
}
