// Levels, boards and positions share one grammar, which docs/formats.md states: each line is a header, a row or a
// note. Notes are dropped, so a line that could be a misspelt header or a faulty row is none, and stops the reader.
import { Problem, excerpt } from './problem.ts';
import { type Line, SEPARATORS, countSymbols, hasWords, isRow, signsOf, unpad } from './text/lines.ts';
import { readPaste } from './text/paste.ts';
import { type Rows, checkOneBlock, isTableRule, readRows } from './text/rows.ts';

export type { Line };

export interface TextGridShape {
  readonly signs: string;
  /** The headers that may be given once. */
  readonly headers: readonly string[];
  /** The headers that list cells, and may repeat. */
  readonly lists?: readonly string[];
}

export interface TextGrid extends Rows {
  /** The value of each header, by its name in lower case. */
  readonly headers: ReadonlyMap<string, Line>;
  /** In the text's order. Each value comes as `1,2 3,4`, however a spreadsheet cut it up. */
  readonly lists: readonly (Line & { readonly name: string })[];
}

/** A word, then a mark or only a space, then the rest. */
const HEADER = /^[\s,;]*"?(\p{L}+)"?(?: *([:=,;\t])|\s)(.*)$/su;
/** A word, a mark, and a value as headers have them: a number first, or one word alone. */
const SETTING = /\p{L}[\s"'*_]{0,9}(?:[:=：][\s"'*_]*|[,;\t]"?|[,;] (?=\d+$))(?:\d|\p{L}+[^\p{L}]*$)/u;
const CAPITALISED = /^\p{Lu}[\p{Ll} ]{2,}$/u;

export function readTextGrid(text: string, { signs, headers, lists = [] }: TextGridShape): TextGrid {
  const names = [...headers, ...lists];
  const named: (Line & { name: string })[] = [];
  const body: Line[] = [];
  for (const line of readPaste(text)) {
    const name = lowerCase(HEADER.exec(line.text)?.[1] ?? '');
    if (headers.includes(name) && named.some((other) => other.name === name))
      throw new Problem('headerTwice', { line: line.line, name });
    if (names.includes(name)) named.push({ ...line, name });
    else if (signs.includes('-') || !isTableRule(line)) body.push(line);
  }

  const rows = findRows(body, signs);
  const rowSet = new Set(rows);
  const isComplete = lists.length === 0 && named.length === headers.length;
  const setting = !isComplete && body.find((line) => !rowSet.has(line) && couldBeSetting(line, names));
  if (setting) {
    const { line, text } = setting;
    throw new Problem('unknownHeader', { line, name: excerpt(unpad(text)), known: names.join(', ') });
  }

  // A second level shows by its second start.
  if (!signs.includes('B')) checkOneBlock(rows);

  const isSpreadsheet = rows.some(({ text }) => /[,;"]/.test(text));
  const values = named.map(({ line, name, text }) => ({
    line,
    name,
    text: valueOf(text, name, isSpreadsheet),
  }));
  return {
    ...readRows(rows, signs),
    headers: new Map(values.filter(({ name }) => headers.includes(name)).map((value) => [value.name, value])),
    lists: values.filter(({ name }) => lists.includes(name)).map((list) => ({ ...list, text: paired(list) })),
  };
}

/** The lines between the notes above and the notes below. */
function findRows(lines: readonly Line[], known: string): Line[] {
  const inside = lines.filter(({ isOutside }) => !isOutside);
  const lastRow = inside.findLast((line) => isRow(line, known));
  const width = lastRow && signsOf(lastRow).length;
  const fits = (line: Line): boolean => signsOf(line).length === width;
  const isNote = (line: Line, isAbove: boolean): boolean => {
    const signs = [...signsOf(line)];
    const strange = signs.filter((sign) => !known.includes(sign));
    // A slip, or another program's sign for walls, brings fewer strange signs than words do.
    if (fits(line) && new Set(strange).size >= 3) return countSymbols(line, known) * 3 <= signs.length;
    if (fits(line)) return isAbove && strange.length > 0 && CAPITALISED.test(unpad(line.text));
    return isAbove
      ? hasWords(line, known) || strange.length * 3 >= signs.length
      : hasWords(line, known) && strange.length > 0;
  };
  const first = inside.findIndex((line) => !isNote(line, true));
  const rows =
    first < 0 ? inside : inside.slice(first, inside.findLastIndex((line) => !isNote(line, false)) + 1);

  const stray = lines.find((line) => line.isOutside && !line.isCode && fits(line) && isRow(line, known));
  if (stray) throw new Problem('secondBoard', { line: stray.line });
  // "Free" is all signs, and so is the underline of a position's title.
  const [top, above] = [rows[0], inside[first - 1]];
  const isUnderline = above && above.line === top.line - 1 && /^-+$/.test(unpad(top.text));
  if (top && isRow(top, known) && (isUnderline || CAPITALISED.test(unpad(top.text))))
    throw new Problem('rowOrTitle', { line: top.line });
  return rows;
}

function couldBeSetting({ text, isCode }: Line, names: readonly string[]): boolean {
  const words = lowerCase(text).match(/\p{L}+|\d+/gu) ?? [];
  if (isCode) return words.some((word) => names.includes(word));
  const namesOne = /\S\s*[\s:=]\S/.test(text) && words.slice(0, 2).some((word) => names.includes(word));
  return namesOne || SETTING.test(unpad(text).replace(/https?:\S+/g, ''));
}

/** Whichever i a Turkish keyboard gave. */
function lowerCase(text: string): string {
  return text.toLowerCase().replace(/i\u0307|ı/g, 'i');
}

/** Commas and quotes are part of a name that was typed after a colon, but not of one that a spreadsheet saved. */
function valueOf(text: string, name: string, isSpreadsheet: boolean): string {
  const [, , mark, rest] = HEADER.exec(text)!;
  if (name !== 'name') return unpad(rest.replaceAll('"', ''));
  if (mark === ':' && !isSpreadsheet && !text.startsWith('"')) return rest.trim();
  // A spreadsheet quotes either the value or, when header and value share a cell, the whole line.
  const cells = unpad(rest).replace(/^"(?=[,;\t])[\s,;]*|(?<![,;\t]"")(?:[,;\t]"")+$/g, '');
  const quoted = (text.startsWith('"') ? /^"?(.*)"$/s : /^"(.*)"$/s).exec(cells);
  return (quoted ? quoted[1].replaceAll('""', '"') : cells).trim();
}

function paired({ text }: Line): string {
  const numbers = text.split(SEPARATORS).filter(Boolean);
  return numbers.map((number, index) => (index === 0 ? '' : index % 2 ? ',' : ' ') + number).join('');
}
