import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, test } from './test.ts';

test.use({ serviceWorkers: 'allow' });

test('from a sub-path, the site installs, offers an update on the menu, and plays with its server gone', async ({
  game,
  page,
}) => {
  let release = 1;
  const site = sirv('dist/site');
  const server = createServer((request, response) => {
    if (!request.url!.startsWith('/games/maze/')) return response.writeHead(404).end();
    request.url = request.url!.replace('/games/maze', '');
    if (request.url !== '/sw.js') return site(request, response);
    return response
      .setHeader('content-type', 'text/javascript')
      .end(`${readFileSync('dist/site/sw.js')}\n// ${release}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const home = `http://127.0.0.1:${(server.address() as { port: number }).port}/games/maze/`;

  await page.goto(`${home}#/maze?seed=1`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const cdp = await page.context().newCDPSession(page);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await game.press('s');
  // A second copy of the game, in a folder below.
  const otherCache = `workbox-precache-v2-${home}beta/`;
  await page.evaluate((name) => caches.open(name).then(() => {}), otherCache);
  release = 2;
  await page.evaluate(async () => {
    Object.assign(window, { samePage: true });
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  expect(await page.evaluate('samePage')).toBe(true);
  await game.press('b');
  await Promise.all([page.waitForEvent('load'), game.button('Update the game').click()]);
  await game.button('Continue').click();
  await expect(game.value('steps')).toHaveText('1');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  expect(await page.evaluate(() => caches.keys())).toContain(otherCache);

  server.closeAllConnections();
  server.close();
  await game.reload();
  await expect(game.value('steps')).toHaveText('1');
  await page.goto(`${home}#/mines?level=beginner&seed=3&noguess=1`);
  await expect(game.value('mines-left')).toHaveText('10');
  await game.press('Space');
  await expect(game.value('message')).toContainText('cells opened');
  await page.goto(`${home}#/descent?seed=7`);
  await expect(game.value('lives')).toHaveText('3');
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test("the arrow goes back to where a screen was opened, and the browser's Back leaves from the menu", async ({
    game,
    page,
  }) => {
    const up = async (title: string) => {
      await page.locator('.back').press('Enter');
      await expect(page.locator('h1')).toHaveText(title);
    };
    const follow = async (name: string | RegExp, shown: string) => {
      await game.button(name).first().press('Enter');
      await page.locator(shown).first().waitFor();
    };
    await game.open('#/editor');
    await game.press('d Space');
    await up('Your own mazes');
    await up('Mazesweeper');
    await game.way('maze', 'Classic maze');
    await page.locator('.board').waitFor();
    await game.reload();
    await up('Mazesweeper');
    await game.way('maze', 'Your own mazes');
    await page.locator('.level').first().waitFor();
    await follow('Play', '.board');
    await up('Your own mazes');
    await up('Mazesweeper');
    await page.goBack();
    expect(page.url()).toBe('about:blank');
  });
});
