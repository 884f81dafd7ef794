import { GRADES } from '../core/grade.ts';
import { type Size, cellAt, parsePoint, pointOf } from '../core/grid.ts';
import { generateBuried } from '../core/maze/cave/generate/generator.ts';
import type { Twist } from '../core/maze/cave/twists.ts';
import { generatePocket, mazeOfDay } from '../core/maze/generate/pocket.ts';
import { DIFFICULTIES, type GeneratedMaze, generateMaze } from '../core/maze/generate/generator.ts';
import { type Level, writeLevel } from '../core/maze/level.ts';
import { checkField, layMines } from '../core/minesweeper/board.ts';
import { writeBoard } from '../core/minesweeper/notation.ts';
import { layGraded, layNoGuess } from '../core/minesweeper/generate/no-guess.ts';
import { parseChoice } from '../core/parse.ts';
import { t } from '../systems/language.ts';

import { Failure, type Terminal } from './terminal.ts';

interface Order extends Size {
  readonly seed: number;
  readonly json?: boolean;
}

export function printMaze(
  terminal: Terminal,
  order: Order & {
    difficulty?: string;
    hidden?: boolean;
    buried?: boolean;
    twists?: Twist[];
    day?: string;
    pocket?: boolean;
  },
): void {
  if (order.day) return printLevel(terminal, mazeOfDay(order.day).level, order.json);
  const { rows, cols, seed, hidden = false } = order;
  const difficulty = parseChoice('--difficulty', order.difficulty ?? 'normal', DIFFICULTIES);
  if (order.pocket) return printLevel(terminal, generatePocket({ seed, difficulty }), order.json);
  if (hidden && order.buried) throw new Failure(t('terminal.generate.hiddenAndBuried'));
  if (order.twists && !order.buried) throw new Failure(t('terminal.generate.twistsNeedBuried'));
  const made = order.buried
    ? generateBuried({ rows, cols, seed, grade: difficulty, twists: order.twists })
    : generateMaze({ rows, cols, seed, difficulty, hidden });
  if (!made) throw new Failure(t('problems.noBuriedLevel', { rows, cols }), 1);
  printLevel(terminal, made, order.json);
}

function printLevel(terminal: Terminal, maze: Level & Partial<GeneratedMaze>, json = false): void {
  const level = writeLevel(maze);
  if (maze.fairness === 'gaveUp') terminal.streams.stderr.write(`${t('terminal.generate.notFair')}\n`);
  if (json) terminal.printJson({ level, fairness: maze.fairness });
  else terminal.print(level);
}

/** Each seed gives the board that a link with that seed and start gives. */
export async function printBoards(
  terminal: Terminal,
  order: Order & { mines: number; start: string; guess: boolean; difficulty?: string; count?: number },
): Promise<void> {
  const { rows, cols, mines, count = 1 } = order;
  const field = { rows, cols, mines };
  checkField(field);
  const start = parsePoint(field, order.start);
  const cell = cellAt(field, start);
  const grade =
    order.difficulty === undefined ? undefined : parseChoice('--difficulty', order.difficulty, GRADES);
  if (grade && order.guess) throw new Failure(t('terminal.usage.gradeNeedsNoGuess'));
  const layUngraded = order.guess ? layMines : layNoGuess;
  for (let index = 0; index < count; index++) {
    const seed = (order.seed + index) >>> 0;
    const board = grade ? layGraded(field, cell, seed, grade) : layUngraded(field, cell, seed);
    if (!board)
      throw new Failure(t(`terminal.generate.${grade ? 'noneOfGrade' : 'tooDense'}`, { ...field, seed }), 1);
    const mineCells = board.mineCells.map((cell) => pointOf(board, cell));
    if (order.json) terminal.printJson({ ...field, start, mineCells, seed });
    else terminal.print(`${index > 0 ? '\n' : ''}${writeBoard(board)}`);
    await terminal.flush();
  }
}
