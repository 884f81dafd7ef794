import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src/core/grid.ts';
import { generateBuried } from '../../../src/core/maze/cave/generate/generator.ts';
import { writeLevel } from '../../../src/core/maze/level.ts';
import { MazeControls } from '../../../src/play/walk/controls.ts';
import { JOBS } from '../../../src/systems/worker/jobs.ts';
import { Browser, mazeLink, speak } from '../browser.ts';

/** The first two columns start uncovered. The mine is cell 2 of the middle row: 7. */
const FIELD = 'B..../..!../....E';

async function open(rows = FIELD) {
  const browser = new Browser();
  const tab = await browser.open(mazeLink(`mines: buried/${rows}`));
  const input = new MazeControls(tab.screen, tab.context.leaving);
  const press = (actions: string, how = {}) =>
    actions.split(' ').forEach((action) => input.press({ action, ...how } as never));
  const lights = () => Object.fromEntries(tab.screen.advice.value.lights ?? []);
  return { browser, tab, input, press, lights, match: tab.screen };
}

test('a held key and a swipe stop before covered ground, and a fresh press goes on', async () => {
  const { tab, input, press, match } = await open();
  press('d d d', { held: true });
  input.swipe('d');
  expect([match.view.position, tab.said]).toEqual([1, expect.stringContaining('Tap the cell')]);
  press('d');
  expect(match.view.position).toBe(2);
});

test('a click walks by uncovered ground, and may end on covered ground but not cross it', async () => {
  const { browser, tab, input, match } = await open();
  input.tap(3);
  expect(tab.said).toContain('No way over uncovered ground');
  input.tap(12);
  await browser.wait();
  expect([match.view.position, match.view.steps]).toEqual([12, 4]);
});

test('no key, click, aimed walk or teleport goes onto a flag', async () => {
  const { browser, tab, input, press, match } = await open('BT.../..!../....E');
  press('d');
  expect(input.corner([1, 1])).toBe(true);
  input.tap(7);
  press('T');
  input.fireAt([1, 2]);
  press('cancel way');
  input.fireAt([1, 2]);
  press('cancel s d');
  await browser.wait();
  expect([match.view.position, match.view.mines, tab.said]).toEqual([
    6,
    1,
    expect.stringContaining('A flag'),
  ]);
});

test('a flag that is placed during a walk stops it', async () => {
  const { browser, input, press, match } = await open();
  press('s');
  input.tap(2);
  await browser.wait(0);
  input.corner([-1, 1]);
  const { position } = match.view;
  await browser.wait();
  expect([match.view.position, match.view.steps]).toEqual([position, 2]);
});

test('confirming opens the flag cursor, and a flag lasts until its cell is uncovered', async () => {
  const { tab, press, match } = await open();
  press('confirm d d confirm s confirm cancel');
  expect([[...match.marks.value.flags], match.view.steps]).toEqual([[2, 7], 0]);
  const again = await tab.reload();
  expect([...again.marks.value.flags]).toEqual([2, 7]);
  tab.walk('d d');
  expect([...again.marks.value.flags]).toEqual([7]);
});

test('a hint gives its proof a step at a time, and a right flag saves a step', async () => {
  const rows = 'B.!../..!../...../!..../..!!E';
  const { tab, lights, match } = await open(rows);
  await match.askHint();
  expect([tab.said, match.run.assisted]).toEqual([expect.stringMatching(/^1\/2: The lit 2/), true]);
  expect(lights()).toMatchObject({ 2: 'is-mine', 7: 'is-mine' });
  await match.askHint();
  expect(tab.said).toMatch(/^2\/2:/);
  expect(Object.values(lights())).toContain('is-safe');
  for (const cell of [2, 7]) match.toggleMark(cell, 'flag');
  await match.askHint();
  expect(tab.said).toMatch(/^The lit 2 already touches/);
});

test('an explosion is explained, again after a reload and in the language of the moment, and is no help', async () => {
  const { browser, tab, lights } = await open('B.!../..!../...../....E');
  tab.walk('d d');
  await browser.wait();
  const [said, shown] = [tab.said, lights()];
  expect(said).toMatch(/^Boom.*proved a mine.*already open/);
  expect([shown[2], Object.values(shown)]).toEqual(['is-mine', expect.arrayContaining(['clue', 'is-safe'])]);
  await tab.reload();
  expect([tab.said, lights(), tab.screen.run.assisted]).toEqual([said, shown, false]);
  speak('tr');
  expect(tab.said).toContain('kanıtlıyordu');
  speak('en');
  tab.walk('a d');
  await browser.wait();
  expect(lights()).toEqual({});
});

test('a win shows every mine, counts against the target, and its review finds the lucky guess', async () => {
  const { browser, tab, match } = await open('B../!../!.E');
  tab.walk('d d s s');
  await browser.wait();
  const { summary, recording } = match.ending.value;
  expect([match.view.items.length, recording.rules]).toEqual([2, 'buried/1']);
  const review = await tab.go(`#/replay?id=${summary.id}`);
  expect(review.remarks.value).toMatchObject([{ moveIndex: 0, title: expect.stringContaining('Lucky') }]);
});

test.each([
  ['B..../..!../....E', { kind: 'target', grades: { exit: 'normal' }, steps: 6 }],
  ['B../!../!.E', { kind: 'unknown', grades: { exit: 'needsGuess' } }],
  ['B#./.#E', { kind: 'unwinnable', grades: { exit: 'noWay' } }],
])('the goal of %s says whether it needs a guess', async (rows, goal) => {
  expect(JOBS.par((await open(rows)).match.run.setup)).toMatchObject(goal);
});

test('whatever is pressed, hints and verdicts light only what is true', async () => {
  const actions = fc.array(fc.constantFrom(...DIRECTIONS, ...DIRECTIONS, 'hint', 'flag'), { minLength: 60 });
  let verdicts = 0;
  await fc.assert(
    fc.asyncProperty(fc.nat(1000), actions, async (seed, pressed) => {
      const level = generateBuried({ rows: 6, cols: 7, seed, grade: 'normal' })!;
      const { browser, input, press, match } = await open(writeLevel(level).replace('mines: buried\n', ''));
      for (const action of pressed) {
        if (action === 'flag') input.corner([1, 1]);
        else press(action);
        await browser.wait(0);
        const { lights = [], blast } = match.advice.value;
        const isMine = (cell: number) =>
          cell === blast || (level.signs[cell] === '!' && !match.view.craters.includes(cell));
        verdicts += Number(blast !== undefined);
        for (const [cell, light] of lights) {
          if (light !== 'clue' && light !== 'is-guess') expect(isMine(cell)).toBe(light !== 'is-safe');
        }
      }
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(verdicts).toBeGreaterThan(10);
});
