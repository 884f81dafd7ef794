// Detects a file's format by its content. Only the likeliest reader is tried, so its error is the one to show.
import { type Level, parseLevel } from '../maze/level.ts';
import { parseBoard, parsePosition, positionFromGrid } from '../minesweeper/notation.ts';
import type { Position } from '../minesweeper/position.ts';
import { Problem } from '../problem.ts';
import { type Line, hasWords, isRow, signsOf, unpad } from '../text/lines.ts';
import { readPaste } from '../text/paste.ts';
import { decodeText } from '../text/utf8.ts';
import { parseAvf, resemblesAvf } from './foreign/avf.ts';
import { isBoardLink, parseBoardLink } from './foreign/board-link.ts';
import { parseEvf, resemblesEvf } from './foreign/evf.ts';
import { isMbf, parseMbf } from './foreign/mbf.ts';
import { MINE_SIGNS, isSizeLine, parseMine } from './foreign/mine.ts';
import type { Replay } from './foreign/mouse.ts';
import { isRawvf, parseRawvf } from './foreign/rawvf.ts';
import { isRmv, parseRmv } from './foreign/rmv.ts';
import { type StartedBoard, isTatham, parseTatham } from './foreign/tatham.ts';

/** In bytes. An Expert replay takes about 60 kB, or ten times that as text. */
export const MAX_FILE = 8_000_000;

/** The signs of all formats that are not letters. */
const SYMBOLS = '#.!*-012345678';
const JSON_POSITION = /"grid"\s*:\s*\[\s*"[\dF-]+"/i;
const POSITION_HEADER = /^"?mines[\s":=,;]+-?\d/i;
const LEVEL_HEADER = /^"?(name|seed|teleport|wheel|vein) *:|^mines: *(hidden|buried|visible)/i;

export type Opened =
  | { readonly kind: 'level'; readonly level: Level }
  | { readonly kind: 'position'; readonly format: string; readonly position: Position }
  | ({ readonly kind: 'board'; readonly format: string } & StartedBoard)
  | ({ readonly kind: 'replay'; readonly format: string } & Replay);

type GridFormat = 'board' | 'position' | 'mine' | 'level';

/** A text that resembles no format is read as the `expected` one, if given, so that the error names a line. */
export function openFile(bytes: Uint8Array, expected?: GridFormat): Opened {
  checkFileSize(bytes.length);
  if (isRmv(bytes)) return { kind: 'replay', format: 'rmv', ...parseRmv(bytes) };
  if (isMbf(bytes)) return { kind: 'board', format: 'mbf', board: parseMbf(bytes) };
  if (resemblesEvf(bytes)) return { kind: 'replay', format: 'evf', ...parseEvf(bytes) };
  if (resemblesAvf(bytes)) return { kind: 'replay', format: 'avf', ...parseAvf(bytes) };
  // RAWVF holds the player's name in any encoding.
  const ascii = decodeText(bytes, { fatal: false });
  if (isRawvf(ascii)) return { kind: 'replay', format: 'rawvf', ...parseRawvf(ascii) };
  if (bytes.includes(0)) throw new Problem('unknownFile');
  return openText(decodeText(bytes), expected);
}

export function checkFileSize(size: number): void {
  if (size > MAX_FILE) throw new Problem('fileTooBig', { max: MAX_FILE / 1_000_000 });
}

function openText(text: string, expected: GridFormat | undefined): Opened {
  if (text.trim() === '') throw new Problem('emptyFile');
  if (JSON_POSITION.test(text) && !/^name\b/im.test(text))
    return { kind: 'position', format: 'position', position: parseJsonPosition(text) };
  const lines = readPaste(text).map((line) => ({ ...line, text: unpad(line.text) }));
  if (isBoardLink(lines)) return { kind: 'board', format: 'link', board: parseBoardLink(lines) };
  if (isTatham(lines)) return { kind: 'board', format: 'tatham', ...parseTatham(lines) };
  switch (likeliestGrid(lines) ?? expected) {
    case 'level':
      return { kind: 'level', level: parseLevel(text) };
    case 'board':
      return { kind: 'board', format: 'board', board: parseBoard(text) };
    case 'position':
      return { kind: 'position', format: 'position', position: parsePosition(text) };
    case 'mine':
      return { kind: 'position', format: 'mine', position: parseMine(lines) };
    case undefined:
      throw new Problem('unknownFile');
  }
}

/** A position as the library takes it, perhaps in a code fence. */
function parseJsonPosition(text: string): Position {
  let given: Parameters<typeof positionFromGrid>[0];
  try {
    given = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1)) as typeof given;
  } catch {
    throw new Problem('badPosition');
  }
  return positionFromGrid(given);
}

/** The format whose signs the rows use most. Headers settle what the rows leave open. */
function likeliestGrid(lines: readonly Line[]): GridFormat | undefined {
  const has = (header: RegExp): boolean => lines.some(({ text }) => header.test(text));
  const [hasMines, hasSize] = [has(POSITION_HEADER), lines.some(isSizeLine)];
  // Without its header a position can only fail, so lines of numbers around a board do not make it one.
  const isBoard = !hasMines && !hasSize && has(/^[.*\s]+$/);
  const cells = [...commonestRows(lines.filter(({ text }) => !isBoard || !/^[\d\s]+$/.test(text))).join('')];
  const share = (signs: string): number =>
    cells.filter((cell) => signs.includes(cell)).length / Math.max(cells.length, 1);
  // With a B and an E, a * is more likely a level's mine miswritten than a board's.
  const levelSigns = cells.includes('B') && cells.includes('E') ? '#.BE!RFHTGL*' : '#.BE!RFHT';
  const formats = [
    { name: 'board', fit: share('*.'), headed: false },
    { name: 'position', fit: share(hasMines ? `${MINE_SIGNS}-` : '012345678-F'), headed: hasMines },
    { name: 'mine', fit: share(MINE_SIGNS), headed: hasSize },
    { name: 'level', fit: share(levelSigns), headed: has(LEVEL_HEADER) },
  ] as const;
  // Ordinary words are full of B, E, R, F, H and T, so a text with few symbols must fit wholly.
  const enough = share(SYMBOLS) >= 1 / 5 ? 1 / 2 : 1;
  const likeliest = formats
    .filter(({ fit, headed }) => fit >= enough || headed)
    .sort((a, b) => b.fit - a.fit || Number(b.headed) - Number(a.headed));
  return likeliest.at(0)?.name;
}

/** The lines of the width that most lines have, which leaves out titles. The later width wins a tie. */
function commonestRows(lines: readonly Line[]): string[] {
  const rows = lines
    .filter((line) => !line.isOutside && !line.text.includes(':') && !isSizeLine(line))
    .filter((line) => !hasWords(line, SYMBOLS) || isRow(line, `${SYMBOLS}BERFHTM`))
    .map(signsOf);
  const tally = new Map<number, number>();
  let width = 0;
  for (const { length } of rows) {
    tally.set(length, (tally.get(length) ?? 0) + 1);
    if (tally.get(length)! >= (tally.get(width) ?? 0)) width = length;
  }
  return rows.filter(({ length }) => length === width);
}
