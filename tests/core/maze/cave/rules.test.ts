import fc from 'fast-check';
import { expect, test } from 'vitest';
import { turned } from '../../../../src/core/maze/cave/wheels.ts';
import { parseLevel, writeLevel } from '../../../../src/core/maze/level.ts';
import { writeMove } from '../../../../src/core/maze/moves.ts';
import { previewPathTo } from '../../../../src/core/maze/preview/path.ts';
import { NO_MARKS, wayTo } from '../../../../src/core/maze/preview/walk.ts';
import { MazeGame, rulesOf } from '../../../../src/core/maze/rules.ts';
import { isCovered } from '../../../../src/core/maze/view.ts';
import { wasRefused } from '../../../../src/core/rules.ts';
import { stateOf } from '../../../../src/library/maze.ts';
import { played, setupOf } from '../levels.ts';
import { anyCave, anyCaveMoves, cave } from './caves.ts';
import { CaveModel } from './model.ts';

const after = (text: string, moves = '') => stateOf(played(cave(text), moves).view(true), 0);

test('a wheel turns with its mines and the mole', () => {
  expect(after('wheel: 1,2 3,4/B...../...!.!/!..!../..!..E', 'd d s e e')).toMatchObject({
    board: ['B.....', '..!..!', '!..!!.', '.....E'],
    counts: ['011---', '12--3-', '------', '------'],
    position: [1, 4],
    turns: 1,
  });
});

test.each([
  ['a lantern counts as far as a wall', 'B.!L!#!E', '', { lanterns: [2], counts: ['01-L-2--'] }],
  ['even once that is broken', 'BR#.L/!...E', 'dd', { lanterns: [0], position: [0, 2] }],
  ['no R breaks a lantern', 'BRL.E', 'dd', { position: [0, 1], steps: 2, bag: { R: 1 } }],
  ["a lantern's 0 uncovers nothing", 'B!#L..E', '', { lanterns: [0], counts: ['1-1L---'] }],
  ['a vein is current', 'vein: 0,1 0,3/B!.!E', 'd', { veins: [1] }],
  ['a gem is picked up once', 'BG..E', 'dad', { gems: 1, board: ['B...E'] }],
  ['an H can turn a wheel', 'wheel: 0,2 1,3/BH!./...E', 'dh', { turns: 1, board: ['B..!', '..E.'] }],
  ['reaching the exit turns nothing', 'wheel: 0,0 1,1/B..E/....', 'eeddd', { status: 'won', turns: 0 }],
])('%s', (_, text, moves, state) => expect(after(text, moves)).toMatchObject(state));

test('waiting needs a wheel', () => {
  for (const setup of [setupOf('B.E'), cave('BG.E')])
    expect(new MazeGame(setup).play({ kind: 'wait' })).toEqual([{ kind: 'refused', reason: 'noWheel' }]);
});

test('the game agrees with the written rules, and undo takes every move back', () => {
  fc.assert(
    fc.property(anyCave(4, 6, '..........##L!!!!RFHTG'), anyCaveMoves(40), (setup, moves) => {
      const [game, model] = [new MazeGame(setup), new CaveModel(setup.level)];
      const views = [];
      for (const move of moves) {
        const before = game.view(true);
        const isAccepted = !wasRefused(game.play(move));
        expect(isAccepted).toBe(model.play(move));
        expect(stateOf(game.view(true), 0)).toEqual(model.state);
        if (isAccepted) views.push(before);
      }
      for (const view of views.reverse()) {
        game.undo();
        expect(game.view(true)).toEqual(view);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a walk allows for the turns on its way, and its preview tells where it leads', () => {
  fc.assert(
    fc.property(anyCave(4, 6, '............###L!H'), anyCaveMoves(12), fc.nat(23), (setup, moves, target) => {
      const game = played(setup, moves);
      const view = game.view();
      const path = view.status === 'playing' ? previewPathTo(view, target) : undefined;
      fc.pre(path !== undefined);
      for (const { move, cell, turns } of path.moves) {
        expect(game.play(move).some(({ kind }) => kind === 'turned')).toBe(turns);
        const { position, cave } = game.view();
        expect(turned(view, position, view.cave!.turns - cave!.turns)).toBe(cell);
        expect(cell === target || !isCovered(view, cell)).toBe(true);
      }
      expect(path.moves.at(-1)?.cell ?? view.position).toBe(target);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a walk waits for a wheel to bring the way round, and crosses ticks', () => {
  const view = played(cave('wheel: 0,1 1,2/B#.E/##.#'), '').view();
  expect(wayTo(view, 3)).toBeUndefined();
  const way = wayTo(view, 3, { ...NO_MARKS, ticks: new Set([2, 6]) })!;
  expect(played(cave('wheel: 0,1 1,2/B#.E/##.#'), way).status).toBe('won');
  expect(way.map(writeMove)).toContain('e');
});

test('a cave keeps its text, and names its rules', () => {
  fc.assert(
    fc.property(anyCave(4, 6, '....#L!G'), ({ level }) => {
      expect(parseLevel(writeLevel(level))).toEqual(level);
      expect(rulesOf(level).id).toBe('buried/2');
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['badWheel', 'wheel: 0,0 1,2', 2],
  ['badWheel', 'wheel: 1,1 0,0', 2],
  ['badWheel', 'wheel: 0,0 0,0', 2],
  ['badWheel', 'wheel: 0,0', 2],
  ['badCellHeader', 'wheel: 2,2 3,3', 2],
  ['badCellHeader', 'vein: 0,1 x', 2],
  ['wheelsOverlap', 'wheel: 0,0 1,1/wheel: 1,1 2,2', 3],
  ['badVein', 'vein: 0,1', 2],
  ['veinOnWall', 'vein: 0,1 1,3', 2],
  ['veinCellTwice', 'vein: 0,1 0,1', 2],
  ['veinCellTwice', 'vein: 0,1 0,2/vein: 0,2 0,3', 3],
])('%s: %s', (code, headers, line) => {
  expect(() => cave(`${headers}/B.../...L/...E`)).toThrow(
    expect.objectContaining({ code, details: expect.objectContaining({ line }) }),
  );
});

test.each(['name: x/B.G.E', 'B../L.E', 'mines: hidden/wheel: 0,0 1,1/B../..E'])(
  '%s needs buried mines',
  (text) => {
    expect(() => setupOf(text)).toThrow('Line 2');
  },
);
