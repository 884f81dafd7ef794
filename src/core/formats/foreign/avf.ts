// AVF, the replays of Minesweeper Arbiter. It has no signature, and noise of unstated length between its parts.
import { type Field, LEVELS } from '../../minesweeper/board.ts';
import { ByteReader, readFieldBytes, readMineList } from './bytes.ts';
import { type MouseAction, Mouse, type Replay } from './mouse.ts';

const LEVEL_BYTE = 5;
const CUSTOM = 6;
const FIELDS: Partial<Record<number, Field>> = {
  3: { rows: 8, cols: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
const QUESTION_MARKS_ON = 17;

const ACTIONS: Partial<Record<number, MouseAction>> = {
  1: 'move',
  3: 'leftDown',
  5: 'leftUp',
  9: 'rightDown',
  11: 'shiftDown',
  17: 'rightUp',
  21: 'leftUp',
  33: 'middleDown',
  65: 'middleUp',
  145: 'rightUp',
  193: 'middleUp',
};

const [OPEN, BAR, CLOSE, ZERO] = Array.from('[|]0', (sign) => sign.charCodeAt(0));

/** Whether the file names a level, and the first mines, as far as it goes, lie on that level's board. */
export function resemblesAvf(bytes: Uint8Array): boolean {
  if (bytes[LEVEL_BYTE] === CUSTOM) return findSummary(bytes, LEVEL_BYTE) >= 0;
  const field = FIELDS[bytes[LEVEL_BYTE]];
  const firstMines = bytes.subarray(LEVEL_BYTE + 1, LEVEL_BYTE + 9);
  return !!field && firstMines.every((byte, i) => byte >= 1 && byte <= (i % 2 ? field.cols : field.rows));
}

export function parseAvf(bytes: Uint8Array): Replay {
  const reader = new ByteReader('AVF', bytes);
  reader.seek(LEVEL_BYTE);
  const field = FIELDS[reader.uint()] ?? readFieldBytes(reader, 'cols', 1);
  const mouse = new Mouse(readMineList(reader, field, (row, col) => [row - 1, col - 1]));

  const summary = findSummary(bytes, reader.offset);
  if (summary < 0) throw reader.problem('fileCutShort', bytes.length);
  mouse.questionMarks = bytes[summary - 2] === QUESTION_MARKS_ON;
  reader.seek(summary);
  reader.skipPast(CLOSE);
  // The first event is known by its time, which is second 1, and by an x below 512.
  while (bytes[reader.offset + 2] !== 1 || bytes[reader.offset + 1] > 1) reader.skip(1);

  for (;;) {
    const { offset } = reader;
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow;
    if (seconds === 0) return mouse.replay();
    const action = ACTIONS[code];
    if (!action) throw reader.problem('badFileEvent', offset);
    mouse.waitUntil((seconds - 1) * 1000 + hundredths * 10);
    mouse.act(action, xHigh * 256 + xLow, yHigh * 256 + yLow);
  }
}

/** Where the text with the game's dates and figures begins: `[0|` to `[3|`. */
function findSummary(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(OPEN, from);
  while (at >= 0 && !(bytes[at + 1] >= ZERO && bytes[at + 1] <= ZERO + 3 && bytes[at + 2] === BAR)) {
    at = bytes.indexOf(OPEN, at + 1);
  }
  return at;
}
