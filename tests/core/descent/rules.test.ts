import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DESCENT_RULES, OLD_DESCENT_RULES, mostGems } from '../../../src/core/descent/rules.ts';
import { readScore, writeScore } from '../../../src/core/descent/score.ts';
import { History } from '../../../src/core/history.ts';
import { range } from '../../../src/core/math.ts';

const { parseMove, writeMove } = DESCENT_RULES;

const door = (rows: string, index = 0) => `door:${index}:mines:_buried/${rows}`;
/** The start's 1 has two cells to be in, so `d` is a lucky gamble and `s` a mine. */
const TOSS = 'B.E/!#!';

function played(text: string, course = 'gentle run', rules = DESCENT_RULES) {
  const [first, ...moves] = text.split(' ');
  const game = rules.start(rules.parseSetup(['1', course, first].filter(Boolean).join(' ')));
  const events = moves.map((move) => game.play(parseMove(move)));
  return { view: game.view(), last: events.at(-1)!, kinds: events.flat().map(({ kind }) => kind) };
}

test('moves and setups are written as they are read, and a broken one is bad input', () => {
  for (const move of ['i', 'e', door('wheel:_0,1_1,2/B..E/!G..')])
    expect(writeMove(parseMove(move))).toBe(move);
  const setup = `1 oath daily ${door('B.E')}`;
  expect(DESCENT_RULES.writeSetup(DESCENT_RULES.parseSetup(setup))).toBe(setup);
  expect(() => parseMove('door:2:B.E')).toThrow(/door:2/);
  expect(() => played(door('B.E'), 'steep run')).toThrow(/steep/);
});

test.each([
  ['a second door', door('B.E', 1)],
  ['mines that show', 'door:0:B.E'],
  ['an old floor', 'door:0:easy:2:mines:_buried/B.E'],
  ['a floor too large to judge', door(`B${'.'.repeat(110)}/${'.'.repeat(110)}E`)],
])('a run cannot begin with %s', (_, first) => {
  expect(() => played(first)).toThrow(expect.objectContaining({ code: 'movesDoNotFit' }));
});

test('steps and hints wait for a door, and doors for the stairs', () => {
  for (const move of ['a', 'i'])
    expect(played(`${door('B.E')} d d ${move}`).last).toEqual([{ kind: 'refused', reason: 'chooseDoor' }]);
  expect(played(`${door('B.E')} ${door('B.E')}`).last).toEqual([{ kind: 'refused', reason: 'noDoor' }]);
  expect(played(`${door('B.E')} d d`).view.doors).toHaveLength(2);
  expect(played(`${door('B.E')} d d`, 'deep daily').view.doors).toHaveLength(1);
});

test('a gem counts at once, and a clean floor pays one more', () => {
  expect(played(`${door('BGE/G..')} d`).view.gems).toBe(1);
  expect(played(`${door('BGE/G..')} d d`).view).toMatchObject({ gems: 2, floors: [{ found: 1, left: 1 }] });
  expect(played(`${door(TOSS)} d d`).view).toMatchObject({ gems: 0, lives: 3, floors: [{ gambles: 1 }] });
});

test('under the Oath a gamble costs a life, mine or no mine, F or no F, and only one', () => {
  const livesAfter = (moves: string) => played(moves, 'oath run').view.lives;
  expect([livesAfter(`${door(TOSS)} d`), livesAfter(`${door(TOSS)} s`)]).toEqual([2, 2]);
  expect(livesAfter(`${door('BF!E.')} d d`)).toBe(2);
  expect(livesAfter(`${door('B.!/..E')} s d d`)).toBe(3);
});

test('a hint costs a gem, even on credit, and holds until covered ground is entered', () => {
  const floor = door('B..../...!./...!E');
  expect(played(`${floor} i`).view).toMatchObject({ gems: -1, steps: 0, hinted: true });
  expect(played(`${floor} i d i`).last).toEqual([{ kind: 'refused', reason: 'nothingToPay' }]);
  expect(played(`${floor} i d d d i`).view.gems).toBe(-2);
});

test('a step that needs three counts is a feat, once, unless a hint was bought for it', () => {
  const floor = door('#..../#!!.E/#..!./...!./.B...');
  const featsOf = (moves: string) => played(`${floor} ${moves}`).view.floors[0];
  expect(featsOf('d d d w w w')).toMatchObject({ cleared: true, feats: 1, gambles: 0 });
  expect(featsOf('i d i d i d i w i w i w')).toMatchObject({ cleared: true, feats: 0 });
});

test('the bag goes down, and steps start again', () => {
  const { view } = played(`${door('BF.E')} d d d ${door('B!.E')} d`);
  expect(view).toMatchObject({ floor: 2, lives: 3, bag: { F: 0 }, steps: 1 });
});

test('the third explosion loses the run, and only then are the mines shown', () => {
  const moves = `${door('B!!!!.E')} d d`;
  expect(played(moves).view).toMatchObject({ lives: 1, items: [] });
  expect(played(`${moves} d`).view).toMatchObject({
    status: 'lost',
    items: [{ cell: 4 }],
    craters: [1, 2, 3],
  });
  expect(played(`${moves} d d`).last).toEqual([{ kind: 'refused', reason: 'over' }]);
});

test.each([
  ['deep run', 7],
  ['deep daily', 3],
])('a perfect %s has the most gems, lives included', (course, length) => {
  const moves = range(length).map(() => `${door('BGGGE.')} d d d d`);
  expect(played(moves.join(' '), course).view).toMatchObject({ status: 'won', gems: mostGems(length) });
});

test('a history finds every place again', () => {
  const floors = range(7).map((index) => `${door(index === 2 ? 'B!.E' : 'BHGE.')} i d d d`);
  const [first, ...moves] = floors.join(' ').split(' ');
  const history = new History(DESCENT_RULES.start(DESCENT_RULES.parseSetup(`1 oath run ${first}`)));
  const views = [history.game.view()];
  for (const move of moves) {
    history.play({ move: parseMove(move), time: 0 });
    views.push(history.game.view());
  }
  expect(views.at(-1)).toMatchObject({ status: 'won', lives: 2, gems: 6 + 6 + 2 - 7 });
  for (const place of [...[...views.keys()].reverse(), 20, 3, 31]) {
    history.seek(place);
    expect(history.game.view()).toEqual(views[place]);
  }
});

test('scores rank by floors, then gems, then fewest steps, and are read as they were written', () => {
  const results = fc.record({
    length: fc.constant(7),
    cleared: fc.nat(7),
    gems: fc.integer({ min: -100, max: 31 }),
    steps: fc.nat(5000),
  });
  fc.assert(
    fc.property(results, results, (a, b) => {
      expect(readScore(writeScore(a))).toEqual(a);
      expect(Math.sign(writeScore(a) - writeScore(b))).toBe(
        Math.sign(a.cleared - b.cleared || a.gems - b.gems || b.steps - a.steps),
      );
    }),
  );
  expect(readScore(305)).toEqual({ length: 8, cleared: 3, gems: 5 });
});

test('a floor of descent/1 pays by its grade and its target, and sells no hint', () => {
  const moves = `door:0:easy:2:mines:_buried/${TOSS} d d door:1:normal:2:B..E d d`;
  expect(played(`${moves} d`, '', OLD_DESCENT_RULES).view).toMatchObject({ cleared: 2, gems: 4, length: 8 });
  expect(played(`${moves} i`, '', OLD_DESCENT_RULES).last[0].kind).toBe('refused');
});
