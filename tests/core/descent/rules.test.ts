import { expect, test } from 'vitest';
import { FLOORS, doorsOf } from '../../../src/core/descent/doors.ts';
import { DESCENT_RULES, DescentGame } from '../../../src/core/descent/rules.ts';
import { History } from '../../../src/core/history.ts';

const { parseMove, writeMove } = DESCENT_RULES;
const SEED = 1;

/** Takes a door of a floor, with these rows behind it. */
function door(floor: number, rows: string, target = 2, choice = 0) {
  const { index, grade } = doorsOf(SEED, floor)[choice] ?? doorsOf(SEED, floor)[0];
  return `door:${index}:${grade}:${target}:mines:_buried/${rows}`;
}

function played(moves: string) {
  const game = new DescentGame({ seed: SEED });
  const events = moves.split(' ').map((move) => game.play(parseMove(move)));
  return { view: game.view(), last: events.at(-1) };
}

test('a door is written as it is read, and a broken one is bad input', () => {
  expect(writeMove(parseMove(door(1, 'B.E/!..')))).toBe(door(1, 'B.E/!..'));
  expect(() => parseMove('door:2:easy:1:B.E')).toThrow(/door:2/);
});

test('steps wait for a door, and doors for the exit', () => {
  expect(played('d').last).toEqual([{ kind: 'refused', reason: 'chooseDoor' }]);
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
  expect(view).toMatchObject({ floor: 2, lives: 3, bag: { F: 0 }, maze: { steps: 1 } });
});

test('the third explosion loses the run, and only then are the mines shown', () => {
  const moves = `${door(1, 'B!!!!.E')} d d`;
  expect(played(moves).view).toMatchObject({ lives: 1, maze: { items: [] } });
  expect(played(`${moves} d`).view).toMatchObject({
    status: 'lost',
    gems: 0,
    maze: { items: [{ cell: 4 }] },
  });
  expect(played(`${moves} d d`).last).toEqual([{ kind: 'refused', reason: 'over' }]);
});

test('the last floor wins, and a history finds every place again', () => {
  const floors = Array.from(
    { length: FLOORS },
    (_, index) => `${door(index + 1, index === 2 ? 'B!.E' : 'BH.E')} d d d`,
  );
  const history = new History(new DescentGame({ seed: SEED }));
  const views = [history.game.view()];
  for (const move of floors.join(' ').split(' ')) {
    history.play({ move: parseMove(move), time: 0 });
    views.push(history.game.view());
  }
  expect(views.at(-1)).toMatchObject({ status: 'won', cleared: FLOORS, lives: 2, doors: [] });
  for (const place of [...[...views.keys()].reverse(), 20, 3, 32]) {
    history.seek(place);
    expect(history.game.view()).toEqual(views[place]);
  }
});
