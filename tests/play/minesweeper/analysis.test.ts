import { expect, test } from 'vitest';
import { writePosition } from '../../../src/core/minesweeper/notation.ts';
import { Browser, type Tab } from '../browser.ts';

const open = (text: string) =>
  new Browser().open(`#/analyse?position=${encodeURIComponent(text.replaceAll('/', '\n'))}`);
const shown = (tab: Tab) => writePosition(tab.screen.position.value).replaceAll('\n', '/');

test('a position is entered by key and click on an empty board, and outlasts a reload', async () => {
  const tab = await new Browser().open('#/analyse');
  expect(tab.said).toContain('Enter a position');
  tab.screen.setField({ rows: 2, cols: 4, mines: 2 });
  tab.screen.tap(0);
  tab.screen.press({ action: 'd' });
  tab.screen.digit(1);
  tab.screen.hold(7);
  await tab.browser.wait();
  await tab.reload();
  expect(shown(tab)).toBe('mines: 2/11--/---F');
  expect(tab.screen.odds.result.value).toMatchObject({ odds: { 2: 0, 4: 0.5 }, rest: 0.5 });
});

test('a stroke of the mouse is one step to undo', async () => {
  const tab = await open('mines: 1/----/----');
  tab.screen.brush.value = 0;
  for (const [cell, buttons, before] of [
    [0, 1, 0],
    [1, 1, 1],
    [1, 0, 1],
    [4, 1, 0],
    [5, 1, 1],
    [5, 0, 1],
  ])
    tab.screen.mouse(cell, buttons, before);
  tab.screen.press({ action: 'undo' });
  expect(shown(tab)).toBe('mines: 1/00--/----');
  tab.screen.press({ action: 'redo' });
  expect(shown(tab)).toBe('mines: 1/00--/00--');
});

test.each(['mines: 1/3-/--', 'mines: 4/1-/--'])(
  '%s says that it cannot be, and can be mended',
  async (text) => {
    const tab = await open(text);
    tab.screen.press({ action: 'hint' });
    expect([tab.said, tab.screen.picture.value.odds]).toEqual([
      expect.stringContaining('Change it, or undo'),
      undefined,
    ]);
    tab.screen.paint(0, 2);
    tab.screen.setField({ rows: 2, cols: 2, mines: 2 });
    await tab.browser.wait();
    expect([tab.screen.fault.value, tab.screen.picture.value.odds[1]]).toEqual([
      undefined,
      expect.closeTo(2 / 3),
    ]);
  },
);

test('a hint on a position with nothing left says so', async () => {
  const tab = await open('mines: 1/1F');
  tab.screen.press({ action: 'hint' });
  expect(tab.said).toBe('Nothing is left to find.');
});
