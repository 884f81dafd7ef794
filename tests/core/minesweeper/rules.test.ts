import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countAround, toRows } from '../../../src/core/grid.ts';
import { LEVELS, fieldOf, layMines } from '../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../src/core/minesweeper/notation.ts';
import { parseMove, writeMove } from '../../../src/core/minesweeper/moves.ts';
import { Face } from '../../../src/core/minesweeper/position.ts';
import { MinesGame, nextMark } from '../../../src/core/minesweeper/rules.ts';
import { wasRefused } from '../../../src/core/rules.ts';

function play(rows: string, moves: string, freeFlags = false) {
  const board = parseBoard(rows.replaceAll(' ', '\n'));
  const game = new MinesGame({ ...fieldOf(board), ...board, freeFlags });
  const events = moves.split(' ').map((move) => game.play(parseMove(move)));
  return { game, last: events.at(-1)! };
}

/** After a loss, `*` is a mine, `!` the one that was hit and `x` a wrong flag. */
function drawn(game: MinesGame) {
  const view = game.view();
  return toRows(
    view,
    Array.from(view.faces, (face) => '012345678-F?*!x'[face]),
  ).join(' ');
}

describe('Minesweeper', () => {
  it.each([
    ['a number shows alone', '*.. ... ..*', 'r1,1', '--- -2- ---', 'playing'],
    ['a 0 floods', '*.. ... ..*', 'r0,2', '-10 -21 ---', 'playing'],
    ['a flood passes a flag by', '*... .... ....', 'f2,0 r0,3', '-100 1100 F000', 'playing'],
    ['a flood takes a question mark', '*.. ... ..*', 'q0,1 r0,2', '-10 -21 ---', 'playing'],
    ['a flag comes off', '*..', 'f0,1 u0,1', '---', 'playing'],
    ['a chord reveals and floods', '*... .... ...*', 'r0,1 f0,0 c0,1', 'F100 1111 ----', 'playing'],
    ['a chord on a wrong flag loses', '*.* ... ...', 'r1,0 f0,1 c1,0', '!x* 121 000', 'lost'],
    ['a loss keeps right flags', '*.* *..', 'f0,0 f0,1 r0,2', 'Fx! *--', 'lost'],
    ['the last safe cell wins and flags the mines', '*.*', 'q0,0 r0,1', 'F2F', 'won'],
    ['a board with no mines is won at once', '.. ..', 'r0,0', '00 00', 'won'],
  ])('%s', (_, rows, moves, expected, status) => {
    const { game } = play(rows, moves);
    expect([drawn(game), game.status]).toEqual([expected, status]);
  });

  it.each([
    ['r5,0', 'offBoard'],
    ['f0,0 r0,0', 'flagged'],
    ['r0,1 r0,1', 'unchanged'],
    ['r0,1 f0,1', 'unchanged'],
    ['c0,1', 'unchanged'],
    ['f0,0 f0,1', 'noFlagsLeft'],
    ['r0,1 c0,1', 'flagsDiffer'],
    ['r0,1 q0,0 c0,1', 'flagsDiffer'],
    ['r0,0 r0,1', 'over'],
  ])('refuses the end of "%s" as %s', (moves, reason) => {
    expect(play('*.. ...', moves).last).toEqual([{ kind: 'refused', reason }]);
  });

  it('lets a replay from elsewhere have more flags than mines', () => {
    expect(play('*..', 'f0,0 f0,1', true).game.view().flags).toBe(2);
  });

  it('tells what a move did', () => {
    expect(play('*..', 'f0,0').last).toEqual([{ kind: 'marked', mark: 'flag', cell: 0 }]);
    expect(play('*..', 'r0,2').last).toEqual([{ kind: 'revealed', cells: [2, 1] }, { kind: 'won' }]);
    expect(play('*..', 'r0,0').last).toEqual([{ kind: 'lost', cells: [0] }]);
  });

  it('cycles marks, through the question mark if that is on', () => {
    const faces = [Face.covered, Face.flag, Face.question];
    expect(faces.map((face) => nextMark(face, true))).toEqual(['flag', 'question', 'unmark']);
    expect(faces.map((face) => nextMark(face, false))).toEqual(['flag', 'unmark', 'unmark']);
  });

  it('lays the mines at the first reveal, and keeps them when that is undone', () => {
    const game = new MinesGame({ ...LEVELS.expert, seed: 5 });
    game.play(parseMove('f9,9'));
    game.play(parseMove('r0,0'));
    expect(game.faceAt(0)).toBe(0);
    game.undo();
    const mine = layMines(LEVELS.expert, 0, 5).mineCells[0];
    game.play({ kind: 'reveal', at: [Math.floor(mine / 30), mine % 30] });
    expect(game.status).toBe('lost');
  });

  it('floods the largest board', () => {
    const game = new MinesGame({ rows: 255, cols: 255, mines: 0 });
    game.play(parseMove('r0,0'));
    expect(game.view()).toMatchObject({ status: 'won', revealed: 255 * 255 });
  });

  it('keeps its counts true, changes nothing on a refusal, and undoes every move', () => {
    const move = fc.record({
      kind: fc.constantFrom('reveal', 'reveal', 'chord', 'flag', 'question', 'unmark'),
      at: fc.tuple(fc.nat(4), fc.nat(4)),
    });
    const holds = fc.property(fc.nat(), fc.array(move, { maxLength: 60, size: 'max' }), (seed, moves) => {
      const board = layMines({ rows: 4, cols: 5, mines: 1 + (seed % 4) }, 0, seed, 'cell');
      const counts = countAround(board, board.mineCells);
      const game = new MinesGame({ ...fieldOf(board), ...board });
      const views = [game.view()];
      for (const next of moves) {
        expect(parseMove(writeMove(next))).toEqual(next);
        if (!wasRefused(game.play(next))) views.push(game.view());
        const { faces, flags, revealed, mines, status } = game.view();
        expect(game.view()).toEqual(views.at(-1));
        expect(faces.filter((face, cell) => face <= 8 && face === counts[cell])).toHaveLength(revealed);
        expect(faces.filter((face) => face === Face.flag || face === Face.wrongFlag)).toHaveLength(flags);
        expect(flags).toBeLessThanOrEqual(mines);
        expect(status === 'won').toBe(revealed === 20 - mines && !faces.includes(Face.hit));
      }
      for (const view of views.slice(0, -1).reverse()) {
        game.undo();
        expect(game.view()).toEqual(view);
      }
    });
    fc.assert(holds, { seed: 9, numRuns: 150 });
  });

  it('refuses a malformed move', () => {
    expect(() => parseMove('x1,2')).toThrow(/not a Minesweeper move/);
  });
});
