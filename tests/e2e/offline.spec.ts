import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, test } from './test.ts';

test.use({ serviceWorkers: 'allow' });

test('from a sub-path, the site installs, takes an update quietly, and plays with its server gone', async ({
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
  release = 2;
  await page.evaluate(async () => {
    Object.assign(window, { samePage: true });
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  expect(await page.evaluate('samePage')).toBe(true);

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
