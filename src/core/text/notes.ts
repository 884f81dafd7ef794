// Notes are the lines around the rows that are neither row nor header: a title, a greeting.
// They are dropped, so this takes care that none is a faulty row or a misspelt header.
import { Problem, excerpt } from '../problem.ts';
import { type Line, isRow, signsOf } from './lines.ts';

/** A capitalised word, or two words. */
const WORDS = /\p{Lu}\p{Ll}{2}|\p{L}{3} \p{L}{2}/u;

/** A few words, a mark or a space, and what could be a header's value: `teleport range: 3 cells`. */
const SETTING = new RegExp(
  String.raw`^[^\p{L}\d]*(?<key>\p{L}[\p{L} _-]{2,30}?)[\s"']{0,30}(?<mark>[:=：,;\t ])[\s"',;]*` +
    String.raw`(?:(?<value>\d+|hidden|buried|visible|anywhere)|true|false|yes|no|on|off|\d+ [\p{L} ().]+)["',;\s]*$`,
  'iu',
);
const SETTING_WORD = /\b(seed|tele?port\w*|mines?|hidden|buried|visible)\b/i;

/** Splits the lines into the rows and the notes above and below them. */
export function separateNotes(lines: readonly Line[], known: string): { rows: Line[]; notes: Line[] } {
  const inside = lines.filter(({ isOutside }) => !isOutside);
  const lastRow = inside.findLast((line) => isRow(line, known));
  const width = lastRow && signsOf(lastRow).length;
  const first = inside.findIndex((line) => !isTitle(line, known, width));
  const last = inside.findLastIndex((line) => !isWords(line, known) || !isTitle(line, known, width));
  const rows = first < 0 ? inside : inside.slice(first, last + 1);

  const rowSet = new Set(rows);
  const notes = lines.filter((line) => !rowSet.has(line));
  const stray = notes.find((line) => signsOf(line).length === width && isRow(line, known));
  if (stray) throw new Problem('secondBoard', { line: stray.line });
  return { rows, notes };
}

/** Whether a line is a sentence: it has words that are not all signs, and few of the signs that are no letters. */
export function isWords(line: Line, known: string): boolean {
  return hasWords(line, known) && !isRow(line, known);
}

export function isSetting(text: string): boolean {
  return matchSetting(text) !== undefined;
}

/** A misspelt header must not pass for a note: the game would quietly be another one. */
export function checkNotASetting({ line, text }: Line, headers: readonly string[]): void {
  const { key, mark, value } = matchSetting(text) ?? {};
  if (!key || headers.length === 0) return;
  // "Level 3" and "Par: 12 steps" are notes. "teleport range 3", "sed: 7" and "hidden: true" are not.
  const isHeader =
    mark === ' ' ? headers.includes(headerName(key.split(' ')[0])) : value || SETTING_WORD.test(key);
  if (!isHeader) return;
  const name = excerpt(text.slice(0, text.indexOf(key) + key.length));
  throw new Problem('unknownHeader', { line, name, known: headers.join(', ') });
}

/** In lower case, whichever i a Turkish keyboard gave. */
export function headerName(word: string): string {
  return word.toLowerCase().replace(/i\u0307|ı/g, 'i');
}

function matchSetting(text: string): Partial<Record<'key' | 'mark' | 'value', string>> | undefined {
  // No setting is long, and the pattern is slow on a long run of spaces.
  return text.length < 1000 ? SETTING.exec(text)?.groups : undefined;
}

/** A row with slips in it must be reported, not dropped, so a line as wide as the rows needs more proof. */
function isTitle(line: Line, known: string, width: number | undefined): boolean {
  const signs = [...signsOf(line)];
  const unknown = signs.filter((sign) => !known.includes(sign));
  const isMuchUnknown = unknown.length * 3 >= signs.length;
  if (signs.length !== width) return hasWords(line, known) || isMuchUnknown;
  // A wrong sign for walls or floor may fill a row, but words bring several unknown signs.
  if (isMuchUnknown && new Set(unknown).size >= 3) return true;
  return isWords(line, known) && countSymbols(line, known) === 0;
}

function hasWords(line: Line, known: string): boolean {
  return WORDS.test(line.text) && countSymbols(line, known) * 3 < signsOf(line).length;
}

/** How many of a line's signs are known and no letters, such as `#` and `.`. */
function countSymbols(line: Line, known: string): number {
  return [...signsOf(line)].filter((sign) => known.includes(sign) && !/[A-Z]/.test(sign)).length;
}
