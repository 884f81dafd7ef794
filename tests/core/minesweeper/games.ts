import { type Cell, area, centreOf, pointOf } from '../../../src/core/grid.ts';
import { type Field, fieldOf, layMines } from '../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../src/core/minesweeper/notation.ts';
import { type MinesMove, parseMove } from '../../../src/core/minesweeper/moves.ts';
import { MINES_RULES, MinesGame } from '../../../src/core/minesweeper/rules.ts';
import type { MinesSetup } from '../../../src/core/minesweeper/setup.ts';
import { findHint } from '../../../src/core/minesweeper/solver/hint.ts';
import type { Pattern } from '../../../src/core/minesweeper/solver/pattern.ts';
import { writeTurns } from '../../../src/core/formats/recording.ts';
import { dice } from '../../../src/core/random.ts';
import { wasRefused } from '../../../src/core/rules.ts';

/** `laid('*. ..')`: rows are parted by spaces. */
export function laid(rows: string, start?: Cell) {
  const board = parseBoard(rows.replaceAll(' ', '\n'));
  return { ...fieldOf(board), ...board, start };
}

export const movesOf = (text: string) => text.split(' ').map(parseMove);

/** A game by a player who peeks at the mines, but gets `slips` cells in a hundred wrong. */
export function randomGame(setup: MinesSetup & { mineCells: readonly Cell[] }, seed: number, slips: number) {
  const roll = dice(seed, 7);
  const game = new MinesGame(setup);
  const moves: MinesMove[] = [];
  for (let tries = 0; tries < 20 * area(setup) && game.status === 'playing'; tries++) {
    const cell = roll(area(setup));
    const looksMined = setup.mineCells.includes(cell) !== roll(100) < slips;
    const dig = game.faceAt(cell) <= 8 ? 'chord' : looksMined ? 'flag' : 'reveal';
    const move = { kind: roll(12) === 0 ? 'unmark' : dig, at: pointOf(setup, cell) } as const;
    if (!wasRefused(game.play(move))) moves.push(move);
  }
  return moves;
}

/** A win by hints and lucky guesses. A move takes 300 ms, and the first of a pattern as much longer as `think` says. */
export function timedGame(field: Field, seed: number, think: (pattern: Pattern) => number) {
  const start = centreOf(field);
  const setup = { ...field, ...layMines(field, start, seed), start };
  const game = new MinesGame(setup);
  const turns: { move: MinesMove; time: number }[] = [];
  let time = -300;
  const play = (kind: 'reveal' | 'flag', cell: Cell) => {
    const move = { kind, at: pointOf(field, cell) };
    if (!wasRefused(game.play(move))) turns.push({ move, time: (time += 300) });
  };
  play('reveal', start);
  while (game.status === 'playing') {
    const view = game.view();
    const hint = findHint(view);
    if ('pattern' in hint) {
      if (hint.kind !== 'single') time += think(hint.pattern);
      for (const cell of hint.pattern.mines) play('flag', cell);
      for (const cell of hint.pattern.safe) play('reveal', cell);
    } else
      play(
        'reveal',
        view.faces.findIndex((face, cell) => face > 8 && !setup.mineCells.includes(cell)),
      );
  }
  const recording = {
    rules: MINES_RULES.id,
    setup: MINES_RULES.writeSetup(setup),
    ...writeTurns(MINES_RULES, turns),
    time,
    clicks: turns.length,
    assisted: false,
  };
  return { setup, turns, recording };
}
