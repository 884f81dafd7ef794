// EVF 3 and 4, the replays of Metasweeper.
import { area } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { ByteReader, boardFromBitmap, readFieldBytes } from './bytes.ts';
import {
  type MouseAction,
  type MouseButton,
  Mouse,
  NUMBERED_ACTIONS,
  type Replay,
  checkMode,
} from './mouse.ts';

const CONVERTED = 8;
const LAST_MOUSE_CODE = 12;
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;

/** Whether the file begins with a small version number, switches whose spare bits are clear, and a board's size. */
export function resemblesEvf(bytes: Uint8Array): boolean {
  const [version, summary, settings, rows, cols, minesHigh, minesLow] = bytes;
  return version <= 5 && summary % 8 === 0 && settings % 16 === 0 && minesHigh * 256 + minesLow < rows * cols;
}

export function parseEvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader('EVF', bytes);
  // The setting for question marks is not read: real files leave it on and use none.
  const [version, summary] = reader.take(3);
  if (version !== 3 && version !== 4)
    throw new Problem('fileVersion', { format: 'EVF', version, known: '3, 4' });
  const field = readFieldBytes(reader, 'rows');
  const cellSize = reader.uint();
  if (cellSize === 0) throw reader.problem('badFileValue', reader.offset - 1);
  checkMode('EVF', reader.uint(2));

  // The 3BV, the time, dates, names and the device's id.
  if (version === 3) {
    reader.skip(5);
    skipStrings(reader, 8);
  } else {
    reader.skip(24);
    skipStrings(reader, summary & CONVERTED ? 6 : 4);
    reader.skip(reader.uint(2));
  }

  const { offset } = reader;
  const board = boardFromBitmap(field, reader.take(Math.ceil(area(field) / 8)));
  if (board.mineCells.length !== field.mines) throw reader.problem('badFileValue', offset);
  const mouse = new Mouse(board, cellSize);
  (version === 3 ? readEventsV3 : readEventsV4)(reader, mouse);
  return mouse.replay();
}

function skipStrings(reader: ByteReader, count: number): void {
  for (let i = 0; i < count; i++) reader.skipPast(0);
}

function readEventsV3(reader: ByteReader, mouse: Mouse): void {
  for (let code = reader.uint(); code !== 0 && code !== 255; code = reader.uint()) {
    if (code > LAST_MOUSE_CODE) throw reader.problem('badFileEvent', reader.offset - 1);
    mouse.waitUntil(reader.uint(3));
    mouse.act(actionOf(code, mouse), reader.uint(2), reader.uint(2));
  }
}

/** Times and places are differences from the event before. */
function readEventsV4(reader: ByteReader, mouse: Mouse): void {
  skipStrings(reader, reader.uint(2));
  let [time, x, y] = [0, 0, 0];
  for (let code = reader.uint(); code !== 0; code = reader.uint()) {
    const { offset } = reader;
    time += reader.uint(code === PAUSE ? 2 : 1);
    mouse.waitUntil(time);
    if (code > LAST_MOUSE_CODE) {
      if (skipEvent(reader, code)) continue;
      throw reader.problem('badFileEvent', offset - 1);
    }
    x += reader.int16();
    y += reader.int16();
    mouse.act(actionOf(code, mouse), x, y);
  }
}

/** Skips what follows the time of an event that is not the mouse's. False for an unknown code. */
function skipEvent(reader: ByteReader, code: number): boolean {
  const isStatus = code >= 81 && code <= 99;
  const isCell = code >= 100 && code <= 121;
  if (isCell) reader.skip(2);
  else if (code === NUMBER_METRIC) reader.skip(10);
  else if (code === TEXT_METRIC) {
    reader.skip(2);
    skipStrings(reader, 1);
  } else return isStatus || code === PAUSE;
  return true;
}

/** The codes from 9 on leave it to the reader to know which buttons are down. */
function actionOf(code: number, { held }: Mouse): MouseAction {
  if (code <= NUMBERED_ACTIONS.length) return NUMBERED_ACTIONS[code - 1];
  if (code === 8) return 'flag';
  if (code === 9) return held.left ? 'rightDown' : 'leftDown';
  const button = (['left', 'right', 'middle'] satisfies MouseButton[])[code - 10];
  return `${button}${held[button] ? 'Up' : 'Down'}`;
}
