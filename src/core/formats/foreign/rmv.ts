// RMV 1 and 2, the replays of Viennasweeper: a table of section sizes, then the sections.
import { contains } from '../../grid.ts';
import type { Board } from '../../minesweeper/board.ts';
import { Problem } from '../../problem.ts';
import { ByteReader } from './bytes.ts';
import { readMbf } from './mbf.ts';
import { CLASSIC_CELL_SIZE, Mouse, NUMBERED_ACTIONS, type Replay, checkMode } from './mouse.ts';

const SIGNATURE = '*rmv';
const QUESTION_MARKS_PROPERTY = 0;
const MODE_PROPERTY = 2;
const CELL_SIZE_PROPERTY = 6;
/** Lost, won and given up. */
const ENDINGS = [15, 16, 17];

/** Version 1 measures from the corner of its window, not of the board. */
const V1_MARGIN = { x: 12, y: 56 };

export function isRmv(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function parseRmv(bytes: Uint8Array): Replay {
  const reader = new ByteReader('RMV', bytes);
  reader.skip(SIGNATURE.length);
  const version = reader.uint(2);
  if (version !== 1 && version !== 2)
    throw new Problem('fileVersion', { format: 'RMV', version, known: '1, 2' });
  const starts = readSectionStarts(reader, version);

  reader.seek(starts.board + 4);
  const board = readMbf(reader);

  reader.seek(starts.properties);
  const properties = reader.take(starts.extensions - starts.properties);
  checkMode('RMV', properties[MODE_PROPERTY] ?? 0);
  const cellSize = version === 1 ? CLASSIC_CELL_SIZE : (properties[CELL_SIZE_PROPERTY] ?? CLASSIC_CELL_SIZE);
  if (cellSize === 0) throw reader.problem('badFileValue', starts.properties + CELL_SIZE_PROPERTY);
  const mouse = new Mouse(board, cellSize);
  mouse.questionMarks = Boolean(properties[QUESTION_MARKS_PROPERTY]);

  reader.seek(starts.preflags);
  if (starts.properties > starts.preflags) readPreflags(reader, board, mouse, cellSize);

  reader.seek(starts.events);
  readEvents(reader, mouse, version === 1 ? V1_MARGIN : { x: 0, y: 0 });
  return mouse.replay();
}

type Section = 'board' | 'preflags' | 'properties' | 'extensions' | 'events';

function readSectionStarts(reader: ByteReader, version: number): Record<Section, number> {
  // The stated size of the file is skipped: real version 2 files get it wrong.
  reader.skip(version === 1 ? 4 : 6);
  const texts = (version === 1 ? reader.uint(2) : 0) + reader.uint(2) + reader.uint(2);
  const sizes = [reader.uint(2), reader.uint(2), reader.uint(2), version === 1 ? 0 : reader.uint(2)];
  reader.skip(6);
  const board = reader.offset + texts;
  const preflags = board + sizes[0];
  const properties = preflags + sizes[1];
  const extensions = properties + sizes[2];
  return { board, preflags, properties, extensions, events: extensions + sizes[3] };
}

function readPreflags(reader: ByteReader, board: Board, mouse: Mouse, cellSize: number): void {
  for (let left = reader.uint(2); left > 0; left--) {
    const [col, row] = reader.take(2);
    if (!contains(board, [row, col])) throw reader.problem('badFileValue', reader.offset - 2);
    mouse.act('flag', col * cellSize, row * cellSize);
  }
}

function readEvents(reader: ByteReader, mouse: Mouse, margin: { x: number; y: number }): void {
  for (;;) {
    const code = reader.uint();
    if (code === 0) {
      reader.skip(4);
    } else if (code <= NUMBERED_ACTIONS.length) {
      mouse.waitUntil(reader.uint(3));
      reader.skip(1);
      mouse.act(NUMBERED_ACTIONS[code - 1], reader.int16() - margin.x, reader.int16() - margin.y);
    } else if (ENDINGS.includes(code)) {
      return mouse.waitUntil(reader.uint(3));
    } else if (code >= 9 && code <= 28) {
      // A cell's new look, or a small move of the mouse. Each click states its own time and place.
      reader.skip(2);
    } else {
      throw reader.problem('badFileEvent', reader.offset - 1);
    }
  }
}
