import axe from 'axe-core';
import { readdirSync } from 'node:fs';
import { PHONE, mazeLink } from './game.ts';
import { expect, test } from './test.ts';
import { tour } from './tour.ts';

const NAMESPACES = readdirSync('assets/translations/en').map((file) => file.replace('.json', ''));
/** A text that is missing shows as its key. */
const BROKEN_TEXT = new RegExp(`\\b(${NAMESPACES.join('|')})\\.\\w+|{{|undefined|NaN`);

const TOURS = {
  'by day on a desktop': { view: { colorScheme: 'light' }, rules: {} },
  // The other rules of axe depend on neither colour nor size.
  'by night on a phone, in Turkish': {
    view: { colorScheme: 'dark', locale: 'tr-TR', ...PHONE },
    rules: {
      runOnly: ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable', 'button-name'],
    },
  },
} as const;

for (const [name, { view, rules }] of Object.entries(TOURS)) {
  test.describe(name, () => {
    test.use(view);
    test('every screen passes axe, fits the width, and has all its texts', async ({ game, page }) => {
      test.slow();
      await page.addInitScript(axe.source);
      const options = JSON.stringify({ ...rules, resultTypes: ['violations'] });
      await tour(game, async (stop) => {
        const violations =
          await page.evaluate(`axe.run({ exclude: '.sheets' }, ${options}).then(({ violations }) =>
          violations.map(({ id, nodes }) => id + ': ' + nodes.map(({ html }) => html)))`);
        expect.soft(violations, stop).toEqual([]);
        const fits = await page.evaluate(() => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          return (
            scrollWidth <= screen.width && (!document.querySelector('.layout') || scrollHeight <= innerHeight)
          );
        });
        expect.soft(fits, stop).toBe(true);
        expect.soft(await game.body.ariaSnapshot(), stop).not.toMatch(BROKEN_TEXT);
      });
    });
  });
}

test('a maze is won on what is heard alone', async ({ game }) => {
  await game.open(mazeLink('B#.../.#.#./...#E', '&seed=1'));
  await game.press('l');
  await expect(game.said).toContainText('The exit is 2 down 4 right');
  const keys = { up: 'w', left: 'a', down: 's', right: 'd' };
  let back = '';
  while ((await game.status()) === 'playing') {
    const heard = (await game.value('message').textContent())!;
    const [, way] = [...heard.matchAll(/(up|left|down|right): (floor|exit)/g)].find(
      ([, way]) => way !== back,
    )!;
    await game.press(keys[way]);
    back = { up: 'down', down: 'up', left: 'right', right: 'left' }[way]!;
  }
  await expect(game.value('message')).toContainText('You won in 10 steps');
});

test('the focus can be seen wherever Tab takes it', async ({ game, page }) => {
  for (const link of ['#/', '#/maze?seed=1']) {
    await game.open(link);
    for (let tab = 0; tab < 25; tab++) {
      await game.press('Tab');
      const seen = await page.evaluate(() => {
        const focused = document.activeElement!;
        const ringed = focused.matches('.board')
          ? getComputedStyle(focused, '::before')
          : getComputedStyle(focused);
        return focused === document.body || ringed.outlineStyle === 'solid';
      });
      expect(seen).toBe(true);
    }
  }
});
