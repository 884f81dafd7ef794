import { GRADES, type Grade } from '../grade.ts';
import { type Level, parseLevel, writeLevel } from '../maze/level.ts';
import { type MazeMove, parseMove, writeMove } from '../maze/moves.ts';
import { Problem, excerpt } from '../problem.ts';

/** Taking a door. The move holds the floor itself, so that a save or a replay needs no generator. */
export interface DoorMove {
  readonly kind: 'door';
  readonly index: number;
  readonly level: Level;
  /** What a floor of `descent/1` pays by: its grade, and the most steps that earn one more gem. */
  readonly old?: { readonly grade: Grade; readonly target: number };
}

/** The moves that a run adds to the maze's. A `hint` pays for one. */
export type RunMove = DoorMove | { readonly kind: 'hint' };
export type DescentMove = MazeMove | RunMove;

const DOOR = new RegExp(String.raw`^door:([01]):(?:(${GRADES.join('|')}):(\d{1,9}):)?(\S+)$`);

/** A door is one word, such as `door:0:mines:_buried/B.!/G.E`: its level has `/` for a new line and `_` for a space. */
export function writeDescentMove(move: DescentMove): string {
  if (move.kind === 'hint') return 'i';
  if (move.kind !== 'door') return writeMove(move);
  const { index, old } = move;
  const level = writeLevel({ ...move.level, name: undefined })
    .replaceAll('\n', '/')
    .replaceAll(' ', '_');
  return ['door', index, ...(old ? [old.grade, old.target] : []), level].join(':');
}

export function parseDescentMove(text: string): DescentMove {
  if (text === 'i') return { kind: 'hint' };
  return text.startsWith('door') ? parseDoorMove(text) : parseMove(text);
}

export function parseDoorMove(text: string): DoorMove {
  const [, index, grade, target, level] = DOOR.exec(text) ?? [];
  if (!level) throw new Problem('badMove', { text: excerpt(text) });
  return {
    kind: 'door',
    index: Number(index),
    level: parseLevel(level.replaceAll('/', '\n').replaceAll('_', ' ')),
    old: grade ? { grade: grade as Grade, target: Number(target) } : undefined,
  };
}
