// Levels, boards and positions share one shape of text: headers, then rows of signs.
// This reads that shape as people type and paste it, and as spreadsheets save it. The steps are in text/:
// take off what a paste brings, take out the headers, drop the notes around the rows, and read the rows.
import { Problem } from './problem.ts';
import { type Line, unpad } from './text/lines.ts';
import { checkNotASetting, headerName, isSetting, separateNotes } from './text/notes.ts';
import { readPaste } from './text/paste.ts';
import { type Rows, isTableRule, readRows } from './text/rows.ts';

export type { Line };

export interface TextGrid extends Rows {
  /** The value of each header, by its name in lower case. */
  readonly headers: ReadonlyMap<string, Line>;
}

export interface TextGridShape {
  readonly signs: string;
  readonly headers: readonly string[];
}

/** A word, then a mark or only a space, then the rest. */
const HEADER = /^[\s,;]*"?(\p{L}+)"?(?: *([:=,;\t])|\s)(.*)$/su;

export function readTextGrid(text: string, shape: TextGridShape): TextGrid {
  const headerLines = new Map<string, Line>();
  const body: Line[] = [];
  for (const line of readPaste(text)) {
    const [, word = '', mark] = HEADER.exec(line.text) ?? [];
    const name = headerName(word);
    if (shape.headers.includes(name) && (mark || isSetting(line.text))) {
      if (headerLines.has(name)) throw new Problem('headerTwice', { line: line.line, name });
      headerLines.set(name, line);
    } else if (shape.signs.includes('-') || !isTableRule(line)) {
      body.push(line);
    }
  }

  const { rows, notes } = separateNotes(body, shape.signs);
  for (const note of notes) checkNotASetting(note, shape.headers);
  const isSpreadsheet = rows.some(({ text }) => /[,;"]/.test(text));
  const headers = new Map([...headerLines].map(([name, line]) => [name, valueOf(line, isSpreadsheet)]));
  return { headers, ...readRows(rows, shape.signs) };
}

/** Commas and quotes are part of a value that was typed after a colon, but not of one that a spreadsheet saved. */
function valueOf({ line, text }: Line, isSpreadsheet: boolean): Line {
  const [, , mark, rest] = HEADER.exec(text)!;
  const isTyped = mark === ':' && !isSpreadsheet && !text.startsWith('"');
  return { line, text: (isTyped ? rest : unquote(unpad(rest), text)).trim() };
}

/** A spreadsheet quotes either the value or, when header and value share a cell, the whole line. */
function unquote(value: string, line: string): string {
  const cells = value.replace(/^"(?=[,;\t])[\s,;]*|(?<![,;\t]"")(?:[,;\t]"")+$/g, '');
  const quoted = (line.startsWith('"') ? /^"?(.*)"$/s : /^"(.*)"$/s).exec(cells);
  return quoted ? quoted[1].replaceAll('""', '"') : cells;
}
