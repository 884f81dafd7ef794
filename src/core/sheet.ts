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

export interface Sheet extends Size {
  /** The value of each header, by its name in lower case. */
  readonly headers: ReadonlyMap<string, Line>;
  /** One upper-case sign a cell, in reading order. */
  readonly signs: string;
  /** The line that each row came from. */
  readonly rowLines: readonly number[];
}

export interface SheetShape {
  readonly signs: string;
  readonly headers: readonly string[];
}

const SEPARATORS = /[\s,;|"]/g;
const HEADER = /^"?(\p{L}+)"? *([:=,;\t])[\s,;]*(.*)$/u;
const SETTING = /^(\d+|hidden|visible|anywhere)$/i;

/** The lines that hold anything, without the padding that spreadsheets add. */
export function readLines(text: string): Line[] {
  if (text.length > MAX_TEXT) throw new Problem('textTooLong', { max: MAX_TEXT });
  return text
    .split(/\r\n?|\n/)
    .map((raw, index) => ({ line: index + 1, text: raw.trim().replace(/(?<![\s,;])[\s,;]+$/, '') }))
    .filter((line) => signsOf(line) !== '');
}

export function readSheet(text: string, shape: SheetShape): Sheet {
  const headers = new Map<string, Line>();
  const body: Line[] = [];
  for (const line of readLines(text)) {
    const [, word = '', mark, rest] = HEADER.exec(line.text) ?? [];
    const name = word.toLowerCase().replace(/i\u0307|ı/g, 'i');
    if (shape.headers.includes(name)) {
      if (headers.has(name)) throw new Problem('headerTwice', { line: line.line, name });
      headers.set(name, { line: line.line, text: unquote(rest, line.text) });
    } else if (mark === ':' && SETTING.test(rest) && shape.headers.length > 0) {
      // A misspelt setting must not pass for a title: the game would quietly be another one.
      throw new Problem('unknownHeader', {
        line: line.line,
        name: excerpt(word),
        known: shape.headers.join(', '),
      });
    } else {
      body.push(line);
    }
  }
  return { headers, ...readRows(withoutTitle(body, shape.signs), shape.signs) };
}

/** NFKC takes back a word processor's "…" for three dots. */
function signsOf({ text }: Line): string {
  return text.normalize('NFKC').replace(SEPARATORS, '').toUpperCase();
}

/** A spreadsheet quotes either the value or, when header and value share a cell, the whole line. */
function unquote(value: string, line: string): string {
  const quoted = line.startsWith('"') ? /^"?(.*)"$/.exec(value) : /^"([^"]*[,;][^"]*|\d+)"$/.exec(value);
  return quoted ? quoted[1].replaceAll('""', '"') : value;
}

/** A first row with a slip in it must be reported, so only what looks unlike a row is a title. */
function withoutTitle(lines: Line[], known: string): Line[] {
  const isClean = (signs: string): boolean => [...signs].every((sign) => known.includes(sign));
  const width = lines.map(signsOf).findLast(isClean)?.length;
  const first = lines.findIndex((line) => {
    const signs = [...signsOf(line)];
    const fitting = signs.filter((sign) => known.includes(sign));
    const slips = signs.length - fitting.length;
    if (signs.length === width && slips <= Math.max(1, width / 4)) return true;
    return fitting.length > slips * 2 && fitting.some((sign) => !/[A-Z]/.test(sign));
  });
  return lines.slice(Math.max(first, 0));
}

function readRows(lines: Line[], known: string): Omit<Sheet, 'headers'> {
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
  return { rows: rows.length, cols, signs: rows.join(''), rowLines: lines.map(({ line }) => line) };
}
