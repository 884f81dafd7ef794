export interface Line {
  /** Counted from 1, as an editor shows it. */
  readonly line: number;
  readonly text: string;
  /** Whether it stands outside the code fence or the array that holds the rows. */
  readonly isOutside?: boolean;
  /** Whether it is the program around that array. */
  readonly isCode?: boolean;
  readonly followsBlank?: boolean;
}

/** What may stand between the cells of a row. */
export const SEPARATORS = /[\s,;|"\p{Cf}]/gu;

/** A capitalised word, or two words. */
const WORDS = /\p{Lu}\p{Ll}{2}|\p{L}{3} \p{L}{2}/u;

/** The lines that are not blank, trimmed. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    if (raw.trim() !== '') lines.push({ line: index + 1, text: raw.trim() });
  });
  return lines;
}

/** Without the empty cells that a spreadsheet adds at either end. */
export function unpad(text: string): string {
  return text.replace(/^[\s,;]+|(?<![\s,;])[\s,;]+$/g, '');
}

/** Undoes what a word processor does to three dots and to a hyphen. */
export function plain(text: string): string {
  return text.normalize('NFKC').replace(/[‐–−]/g, '-');
}

/** A line read as a row: one upper-case sign a cell. */
export function signsOf({ text }: Line): string {
  return plain(text).replace(SEPARATORS, '').toUpperCase();
}

/** Whether a line holds nothing but the `known` signs. */
export function isRow(line: Line, known: string): boolean {
  return [...signsOf(line)].every((sign) => known.includes(sign));
}

/** How many of a line's signs are `known` and no letters, such as `#` and `.`. */
export function countSymbols(line: Line, known: string): number {
  return [...signsOf(line)].filter((sign) => known.includes(sign) && !/[A-Z]/.test(sign)).length;
}

export function hasWords(line: Line, known = ''): boolean {
  return WORDS.test(line.text) && countSymbols(line, known) * 3 < signsOf(line).length;
}
