import { expect, test } from 'vitest';
import { FLOORS, doorsOf } from '../../../src/core/descent/doors.ts';
import { DESCENT_RULES } from '../../../src/core/descent/rules.ts';
import { History } from '../../../src/core/history.ts';

const { parseMove, writeMove } = DESCENT_RULES;
const SEED = 1;

/** Takes a door of a floor, with these rows behind it. */
function door(floor: number, rows: string, target = 2, choice = 0) {
  const { index, grade } = doorsOf(SEED, floor)[choice] ?? doorsOf(SEED, floor)[0];
  return `door:${index}:${grade}:${target}:mines:_buried/${rows}`;
}

const begun = (first: string) => DESCENT_RULES.start(DESCENT_RULES.parseSetup(`${SEED} ${first}`));

function played(text: string) {
  const [first, ...moves] = text.split(' ');
  const game = begun(first);
  const events = moves.map((move) => game.play(parseMove(move)));
  return { view: game.view(), last: events.at(-1) };
}

test('a door is written as it is read, and a broken one is bad input', () => {
  expect(writeMove(parseMove(door(1, 'B.E/!..')))).toBe(door(1, 'B.E/!..'));
  expect(() => parseMove('door:2:easy:1:B.E')).toThrow(/door:2/);
});

test('a setup is written as it is read, and its door must be the first floor of its seed', () => {
  const text = `${SEED} ${door(1, 'B.E/!..')}`;
  expect(DESCENT_RULES.writeSetup(DESCENT_RULES.parseSetup(text))).toBe(text);
  expect(() => begun('door:0:hard:2:B.E')).toThrow(expect.objectContaining({ code: 'movesDoNotFit' }));
  expect(() => begun('')).toThrow(expect.objectContaining({ code: 'badMove' }));
});

test('steps wait for a door, and doors for the exit', () => {
  expect(played(`${door(1, 'B.E')} d d a`).last).toEqual([{ kind: 'refused', reason: 'chooseDoor' }]);
  expect(played(`${door(1, 'B.E')} ${door(2, 'B.E')}`).last).toEqual([{ kind: 'refused', reason: 'noDoor' }]);
  expect(played(`${door(1, 'B.E')} d d`).view.doors).toEqual(doorsOf(SEED, 2));
});

test('a floor pays by its grade, and one more for its target', () => {
  const { view } = played(`${door(1, 'B.E')} d d ${door(2, 'B..E', 2, 1)} d d d`);
  expect(view).toMatchObject({
    cleared: 2,
    gems: 4,
    floors: [
      { gems: 2, metTarget: true },
      { gems: 2, metTarget: false },
    ],
  });
});

test('the bag goes down, and steps start again', () => {
  const { view } = played(`${door(1, 'BF.E')} d d d ${door(2, 'B!.E')} d`);
  expect(view).toMatchObject({ floor: 2, lives: 3, bag: { F: 0 }, steps: 1 });
});

test('the third explosion loses the run, and only then are the mines shown', () => {
  const moves = `${door(1, 'B!!!!.E')} d d`;
  expect(played(moves).view).toMatchObject({ lives: 1, items: [] });
  expect(played(`${moves} d`).view).toMatchObject({
    status: 'lost',
    gems: 0,
    items: [{ cell: 4 }],
    craters: [1, 2, 3],
  });
  expect(played(`${moves} d d`).last).toEqual([{ kind: 'refused', reason: 'over' }]);
});

test('the last floor wins, and a history finds every place again', () => {
  const floors = Array.from(
    { length: FLOORS },
    (_, index) => `${door(index + 1, index === 2 ? 'B!.E' : 'BH.E')} d d d`,
  );
  const [first, ...moves] = floors.join(' ').split(' ');
  const history = new History(begun(first));
  const views = [history.game.view()];
  for (const move of moves) {
    history.play({ move: parseMove(move), time: 0 });
    views.push(history.game.view());
  }
  expect(views.at(-1)).toMatchObject({ status: 'won', cleared: FLOORS, lives: 2, doors: [] });
  for (const place of [...[...views.keys()].reverse(), 20, 3, 31]) {
    history.seek(place);
    expect(history.game.view()).toEqual(views[place]);
  }
});
