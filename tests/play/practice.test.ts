import { expect, test } from 'vitest';
import { Face } from '../../src/core/minesweeper/position.ts';
import { writeDrill } from '../../src/core/minesweeper/practice/drill.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { Browser, type Tab, boardLink } from './browser.ts';

const MINUTE = 60_000;

async function lose() {
  const tab = await new Browser().open(boardLink('.*.*./...../.....', '&start=2,2'));
  await tab.dig([2, 2], [0, 1]);
  return tab;
}

function answer({ screen }: Tab) {
  const { safe, mines } = screen.drill.answer;
  for (const cell of safe) screen.tap(cell);
  for (const cell of mines) screen.hold(cell);
}

async function next(tab: Tab) {
  tab.screen.press({ action: 'confirm' });
  tab.screen.press({ action: 'confirm' });
  await tab.browser.wait(0);
  return writeDrill(tab.screen.drill);
}

test('a loss becomes a drill without a review, and only once', async () => {
  const tab = await lose();
  const { drill } = await tab.go('#/practice');
  expect(tab.said).toMatch(/^This is from one of your games\..*Hatched ground/);
  expect(writeDrill(drill)).toContain('121');
  answer(tab);
  expect(tab.said).toMatch(/^Right, in/);
  expect((await tab.reload()).question.value.from).toBeUndefined();
  expect(tab.services.practice.log).toMatchObject({ cards: [{ streak: 1 }], attempts: [{ right: true }] });
});

test.each(['undo', 'retry'])('no drill is cut from a board that is played on after %s', async (how) => {
  const tab = await lose();
  tab.screen[how]();
  await tab.go('#/practice');
  expect(tab.services.practice.log.cards).toEqual([]);
});

test('a miss ends the drill, says why, and comes back after a minute', async () => {
  const tab = await new Browser().open('#/practice?pattern=1-2');
  const { drill } = tab.screen;
  const [mine] = drill.answer.mines;
  tab.screen.tap(mine);
  tab.screen.tap(mine);
  expect(tab.said).toMatch(/^The crossed cell is a mine\..*In a 1-2,/);
  expect(tab.screen.picture.value.lights.get(mine)).toBe('wrong');
  expect(await next(tab)).not.toBe(writeDrill(drill));
  expect(tab.screen.drill.faces[tab.screen.cursor.value]).not.toBe(Face.covered);
  await tab.browser.wait(MINUTE);
  answer(tab);
  expect(await next(tab)).toBe(writeDrill(drill));
  expect(tab.said).toMatch(/^You have met this one before/);
  expect(tab.services.practice.log.attempts).toMatchObject([
    { pattern: '1-2', right: false, time: 0 },
    { pattern: '1-2', right: true, time: MINUTE },
  ]);
});

test('blank ground gets no tick and no word', async () => {
  const tab = await new Browser().open();
  // The first is trivial, as an earlier release could cut them.
  const cards = ['.-.\n.1.\n...', '.----\n.11..\n.....'].map((drill) => ({ drill, streak: 0, due: 0 }));
  tab.services.practice.update(() => ({ cards }));
  (await tab.go('#/practice')).press({ action: 'hint' });
  expect(Object.fromEntries(tab.screen.picture.value.lights)).toEqual({ 3: 'is-safe', 6: 'clue', 7: 'clue' });
  expect(tab.said).toMatch(/^This one will come back\. In a 1-1/);
});

test('time in a hidden tab is not counted, two tabs add up, and a backup carries it all, once', async () => {
  const browser = new Browser();
  const [first, second] = [await browser.open('#/practice'), await browser.open('#/practice')];
  first.hide();
  await browser.wait(5000);
  second.screen.press({ action: 'hint' });
  await browser.wait(1000);
  first.hidden.value = false;
  answer(first);
  const { log } = first.services.practice;
  expect(log.attempts).toMatchObject([
    { right: false, time: 5000 },
    { right: true, time: 0 },
  ]);

  const { text } = await writeBackup(first.services);
  const other = await new Browser().open();
  await other.import(text);
  await other.import(text);
  expect(other.services.practice.log).toEqual(log);
});
