import { GRADES, type Grade } from '../grade.ts';
import { type Level, parseLevel, writeLevel } from '../maze/level.ts';
import { type MazeMove, parseMove, writeMove } from '../maze/moves.ts';
import { Problem, excerpt } from '../problem.ts';

/** Taking a door. The move holds the floor itself, so that a save or a replay needs no generator. */
export interface DoorMove {
  readonly kind: 'door';
  readonly index: number;
  readonly grade: Grade;
  /** The most steps that earn the floor's extra gem. */
  readonly target: number;
  readonly level: Level;
}

export type DescentMove = MazeMove | DoorMove;

const DOOR = new RegExp(String.raw`^door:([01]):(${GRADES.join('|')}):(\d{1,9}):(\S+)$`);

/** A door is one word, such as `door:0:easy:14:mines:_buried/B.!/..E`: its level has `/` for a new line and `_` for a space. */
export function writeDescentMove(move: DescentMove): string {
  if (move.kind !== 'door') return writeMove(move);
  const level = writeLevel({ ...move.level, name: undefined })
    .replaceAll('\n', '/')
    .replaceAll(' ', '_');
  return ['door', move.index, move.grade, move.target, level].join(':');
}

export function parseDescentMove(text: string): DescentMove {
  return text.startsWith('door') ? parseDoorMove(text) : parseMove(text);
}

export function parseDoorMove(text: string): DoorMove {
  const [, index, grade, target, level] = DOOR.exec(text) ?? [];
  if (!level) throw new Problem('badMove', { text: excerpt(text) });
  return {
    kind: 'door',
    index: Number(index),
    grade: grade as Grade,
    target: Number(target),
    level: parseLevel(level.replaceAll('/', '\n').replaceAll('_', ' ')),
  };
}
