import { describe, expect, test } from 'vitest';
import * as library from '../src/index.ts';

const { Maze, MineSweeper, Problem, bestMove, findPar, probabilities } = library;

test('the exports are those promised', () => {
  const promised = ['Maze', 'MineSweeper', 'Problem', 'bestMove', 'findPar', 'probabilities'];
  expect(Object.keys(library).sort()).toEqual(promised);
});

describe('MineSweeper', () => {
  const finished = (seed?: number) => {
    const game = new MineSweeper(10, 10, seed);
    for (let cell = 0; game.status === 'playing'; cell++) game.pick(Math.floor(cell / 10), cell % 10);
    return game.grid.join('');
  };

  test('lays a quarter of mines by its seed, or else at random', () => {
    expect(finished(1).match(/\*/g)).toHaveLength(25);
    expect(finished(1)).toBe(finished(1));
    expect(finished()).not.toBe(finished());
  });
});

describe('the solver', () => {
  const position = { mines: 1, grid: ['1-F', '--F'] };

  test('takes no flag as evidence', () => {
    const third = expect.closeTo(1 / 3);
    expect(probabilities(position)).toEqual({
      probabilities: [
        [null, third, 0],
        [third, third, 0],
      ],
      exact: true,
    });
    expect(bestMove(position)[1]).toBe(2);
  });

  test('throws on an impossible position', () => {
    for (const solve of [probabilities, bestMove]) {
      expect(() => solve({ mines: 1, grid: ['2-', '--'] })).toThrow('impossible');
    }
  });
});

describe('the maze', () => {
  const level = 'B.#..\n.R#!.\n.H..E';

  test('is played a move or a line at a time', () => {
    const maze = new Maze(level);
    expect(maze.play('s')).toMatchObject({ steps: 1, position: [1, 0] });
    expect(() => maze.play('d x')).toThrow('“x” is not a move');
    expect(maze.play('a d')).toMatchObject({ steps: 2, refused: 1, bag: { R: 1 } });
    maze.state.bag.R = 9;
    expect(maze.state.bag.R).toBe(1);
  });

  test("is won in par by findPar's moves", () => {
    const { par, moves, proven } = findPar(level, { seed: 9, seconds: 30 })!;
    expect(proven).toBe(true);
    expect(new Maze(level, 9).play(moves.join(' '))).toMatchObject({ status: 'won', steps: par });
  });
});

test.each<[string, () => unknown]>([
  ['“rows” must be of type number, not string', () => new MineSweeper('4' as never, 3)],
  ['1 to 255', () => new MineSweeper(0, 3)],
  ['A seed is a whole number', () => new MineSweeper(4, 3, -1)],
  ['“position” must be of type object, not null', () => probabilities(null as never)],
  ['A position is { mines, grid }', () => bestMove({ mines: 1, grid: '1-' as never })],
  ['this row has 1 cells', () => bestMove({ mines: 1, grid: ['1-', '-'] })],
  ['“levelText” must be of type string, not undefined', () => new Maze(undefined as never)],
  ['“moves” must be of type string', () => new Maze('B.E').play(['d'] as never)],
  ['“options” must be of type object, not number', () => findPar('B.E', 7 as never)],
  ['above 0', () => findPar('B.E', { seconds: 0 })],
  ['cannot be won', () => findPar('B.#E')],
])('a bad argument throws a Problem: %s', (message, call) => {
  expect(call).toThrow(Problem);
  expect(call).toThrow(message);
});
