// One small game, written byte by byte in each format that records games.
import { parseBoard } from '../../../src/core/minesweeper/notation.ts';

export const BOARD = parseBoard(`
  *..*
  ....
`);

/** Milliseconds, the action's name in RAWVF, a row and a column. */
type Event = [time: number, kind: string, row: number, col: number];

/** A reveal, a flag, a chord with both buttons, and two more reveals. */
const EVENTS: Event[] = [
  [0, 'lc', 0, 1],
  [100, 'lr', 0, 1],
  [200, 'mv', 0, 0],
  [300, 'rc', 0, 0],
  [400, 'lc', 0, 1],
  [500, 'rr', 0, 1],
  [600, 'lr', 0, 1],
  [1400, 'lc', 1, 3],
  [1600, 'lr', 1, 3],
];

const CODES: Record<string, number> = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5 };
const AVF_CODES: Record<string, number> = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17 };
const MBF = [4, 2, 0, 2, 0, 0, 3, 0];
const BITMAP = 0b1001_0000;

export const text = (content: string) => new TextEncoder().encode(content);
export const bytes = (...parts: (number | ArrayLike<number>)[]) =>
  Uint8Array.from(parts.flatMap((part) => (typeof part === 'number' ? part : Array.from(part))));
const number = (size: number, value: number) =>
  Array.from({ length: size }, (_, index) => (value >> (8 * (size - 1 - index))) & 0xff);
const zeros = (size: number) => new Uint8Array(size);
const pixel = (index: number, cellSize = 16) => index * cellSize + 5;

export function avf({ questionMarks = false, events = EVENTS } = {}) {
  const records = events.map(([time, kind, row, col]) =>
    bytes(AVF_CODES[kind], 0, Math.floor(time / 1000) + 1, pixel(col), (time % 1000) / 10, 0, 0, pixel(row)),
  );
  const head = bytes(52, 30, 1, 12, 31, 6, 3, 1, 0, 2, 1, 1, 1, 4, 7, 7, questionMarks ? 17 : 127, 56);
  return bytes(head, text('[0|Somebody|B6T2.50]'), 12, 4, 12, ...records, zeros(8));
}

export function rmv(version: 1 | 2, preflags: number[] = [], mode = 0) {
  const [cellSize, left, top] = version === 1 ? [16, 12, 56] : [24, 0, 0];
  const records = EVENTS.slice(1).map(([time, kind, row, col]) => {
    const [x, y] = [pixel(col, cellSize) + left, pixel(row, cellSize) + top];
    return bytes(CODES[kind], number(3, time), 0, number(2, x), number(2, y), 9, col, row, 28, 1, 0x10);
  });
  const sections = [
    ...(version === 1 ? [text('result')] : []),
    text('program'),
    text('Somebody'),
    bytes(zeros(4), MBF),
    preflags.length > 0 ? bytes(number(2, preflags.length / 2), preflags) : bytes(),
    version === 1 ? zeros(4) : bytes(0, 0, mode, zeros(3), cellSize),
    ...(version === 2 ? [zeros(2)] : []),
  ];
  const sizes = sections.map(({ length }) => number(2, length));
  const head = bytes(text('*rmv'), 0, version, zeros(version === 1 ? 4 : 6), ...sizes, zeros(6));
  return bytes(head, ...sections, 0, zeros(4), ...records, 16, number(3, 1600));
}

/** `codes` replaces the usual code of an action. In version 4, `between` follows each mouse event. */
export function evf(version: 3 | 4, { mode = 0, codes = {}, between = bytes() } = {}) {
  const code = (kind: string) => ({ ...CODES, ...codes })[kind];
  const head = bytes(version, 128, 0, 2, 4, 0, 2, 40, 0, mode, 0, 6);
  if (version === 3) {
    const records = EVENTS.map(([time, kind, row, col]) =>
      bytes(code(kind), number(3, time), number(2, pixel(col, 40)), number(2, pixel(row, 40))),
    );
    return bytes(head, zeros(3), text('Somebody\0'.repeat(8)), BITMAP, ...records, 255);
  }
  const records = EVENTS.map(([time, kind, row, col], index) => {
    const [lastTime, , lastRow, lastCol] = EVENTS[index - 1] ?? [0, '', 0, 0];
    const [dx, dy] = [(col - lastCol) * 40, (row - lastRow) * 40];
    return bytes(255, number(2, time - lastTime), code(kind), 0, number(2, dx), number(2, dy), between);
  });
  const names = bytes(text('Somebody\0'.repeat(4)), 0, 2, text('id'));
  return bytes(head, zeros(22), names, BITMAP, 0, 1, text('metric\0'), ...records, 82, 0, 0);
}

export function rawvf(events = EVENTS, headers = '') {
  const lines = events.map(
    ([time, kind, row, col]) => `${time / 1000} ${kind} (${pixel(col)} ${pixel(row)})`,
  );
  return `Player: Somebody\nWidth: 4\nHeight: 2\nMines: 2\n${headers}Board:\n*00*\n0000\n${lines.join('\n')}`;
}

export const REPLAYS = {
  avf: avf(),
  'rmv 1': rmv(1),
  'rmv 2': rmv(2),
  'evf 3': evf(3),
  'evf 4': evf(4),
  rawvf: text(rawvf()),
};
