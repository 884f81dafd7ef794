// RAWVF, replays as text: `Key: value` lines, the board, then an event a line.
import { MAX_SIDE } from '../../grid.ts';
import { type Board, checkField, fieldOf } from '../../minesweeper/board.ts';
import { Problem, excerpt } from '../../problem.ts';
import { type Line, splitLines } from '../../text/lines.ts';
import { type MouseAction, CLASSIC_CELL_SIZE, Mouse, type Replay } from './mouse.ts';

const ACTIONS = new Map<string, MouseAction>([
  ['mv', 'move'],
  ['lc', 'leftDown'],
  ['lr', 'leftUp'],
  ['rc', 'rightDown'],
  ['rr', 'rightUp'],
  ['mc', 'middleDown'],
  ['mr', 'middleUp'],
  ['sc', 'shiftDown'],
]);

/** Seconds, a kind, perhaps a column and a row, and pixels: `1.25 lr 2 2 (21 16)`. */
const EVENT = /^(-?\d{1,7}(?:[.,]\d+)?)\s+\w+\s+(?:-?\d+\s+-?\d+\s*)?\(\s*(-?\d+)\s+(-?\d+)\s*\)/;
const EVENT_KIND = /^\S+\s+(\w+)/;

/** Options under which a click does something that Mazesweeper cannot play back. */
const OTHER_RULES = ['SuperFlag', 'AutoFlag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse'];

export function isRawvf(text: string): boolean {
  const has = (key: string): boolean => new RegExp(`^[ \\t]*${key}[ \\t]*:`, 'im').test(text);
  return has('RawVF_Version') || ((has('Board') || has('Events')) && (has('Width') || has('Height')));
}

export function parseRawvf(text: string): Replay {
  const lines = splitLines(text);
  const boardAt = findBoard(lines);
  const header = (name: string): Line | undefined => {
    const key = new RegExp(`^${name}\\s*:\\s*`, 'i');
    const found = lines.slice(0, boardAt).find((line) => key.test(line.text));
    return found && { line: found.line, text: found.text.replace(key, '') };
  };
  const number = (name: string, min: number, max: number): number => {
    const found = header(name);
    if (!found) throw new Problem('replayLacks', { name, line: lines[boardAt - 1]?.line ?? 1 });
    const value = /^\d+$/.test(found.text) ? Number(found.text) : NaN;
    if (value >= min && value <= max) return value;
    throw new Problem('badReplayHeader', { line: found.line, name, min, max, text: excerpt(found.text) });
  };
  const isOn = (name: string): boolean => /^(on|true|yes|1)$/i.test(header(name)?.text ?? '');

  const [cols, rows] = [number('Width', 1, MAX_SIDE), number('Height', 1, MAX_SIDE)];
  const board = readBoard(lines.slice(boardAt - 1, boardAt + rows + 1), rows, cols);
  const found = board.mineCells.length;
  const mines = header('Mines') ? number('Mines', 0, rows * cols - 1) : found;
  if (found !== mines) throw new Problem('minesDiffer', { line: lines[boardAt - 1].line, found, mines });
  checkField(fieldOf(board));
  const mode = OTHER_RULES.find(isOn);
  if (mode) throw new Problem('otherRules', { format: 'RAWVF', mode });

  const mouse = new Mouse(board, header('SquareSize') ? number('SquareSize', 1, 255) : CLASSIC_CELL_SIZE);
  mouse.questionMarks = isOn('Marks') || isOn('QuestionMarks');
  mouse.superClick = isOn('SuperClick');
  for (const line of lines.slice(boardAt + rows)) readEvent(line, mouse);
  return mouse.replay();
}

/** The index of the board's first row. Some programs write no `Board:` above it. */
function findBoard(lines: readonly Line[]): number {
  const label = lines.findIndex(({ text }) => /^board\s*:$/i.test(text));
  const first = label >= 0 ? label + 1 : lines.findIndex(({ text }) => /^[*0\s]+$/.test(text));
  if (first < 0) throw new Problem('replayLacks', { name: 'Board', line: lines.at(-1)?.line ?? 1 });
  return first;
}

/** Takes the rows, with the line before them and the line after. */
function readBoard(lines: Line[], rows: number, cols: number): Board {
  const isRow = new RegExp(`^[*0]{${cols}}$`);
  const signs = lines.slice(1).map(({ text }) => text.replace(/\s/g, ''));
  for (let row = 0; row <= rows; row++) {
    const shouldBeRow = row < rows;
    if (isRow.test(signs[row] ?? '') === shouldBeRow) continue;
    throw new Problem('badReplayBoard', { line: lines[row + 1]?.line ?? lines[row].line + 1, rows, cols });
  }
  const mines = signs.slice(0, rows).join('').matchAll(/\*/g);
  return { rows, cols, mineCells: Array.from(mines, (match) => match.index) };
}

function readEvent({ line, text }: Line, mouse: Mouse): void {
  const kind = EVENT_KIND.exec(text)?.[1].toLowerCase() ?? '';
  if (kind === 'mt') mouse.questionMarks = !mouse.questionMarks;
  const action = ACTIONS.get(kind);
  if (!action) return;
  const [, seconds, x, y] = EVENT.exec(text) ?? [];
  if (!seconds) throw new Problem('badReplayEvent', { line, text: excerpt(text) });
  mouse.waitUntil(Math.round(Number(seconds.replace(',', '.')) * 1000));
  mouse.act(action, Number(x), Number(y));
}
