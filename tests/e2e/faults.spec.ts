import { Game, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const SHORT = mazeLink('B.E', '&seed=1');

test('with storage blocked the game plays, says that it cannot save, and still shows replays', async ({
  newcomer: game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await game.open(SHORT);
  await game.press('Escape d d');
  await expectStatus(game, 'won');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await game.button('Review').click();
  await expect(game.value('place')).toHaveText('Move 2 of 2');
});

test('with storage full the game plays, says so, and loses nothing that was stored', async ({
  game,
  page,
}) => {
  await game.open(SHORT);
  await game.press('d d');
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  await game.open('#/maze?seed=1');
  await game.press('s s');
  await expect(page.getByRole('alert')).toContainText('cannot save');
  await game.open(SHORT);
  await game.reload();
  await expect(game.value('best')).toHaveText('2');
});

test('a closed tab is resumed from the menu, clock and all', async ({ game, page, context }) => {
  await game.open('#/mines?level=expert');
  await game.press('Space');
  await expect(game.value('timer')).toHaveText(/^[2-9]$/);
  await page.close({ runBeforeUnload: true });
  const next = new Game(await context.newPage());
  await next.open('#/');
  await next.button('Continue: Expert').click();
  await next.ready();
  expect(await next.latestSave()).toMatchObject({ moves: ['r8,15'], assisted: false });
  expect((await next.latestSave()).time).toBeGreaterThanOrEqual(2000);
});

test('a worker that cannot start or that dies is reported and replaced', async ({ game, page }) => {
  await page.route('**/worker-*.js', (route) => route.abort());
  // Here the console is meant to hold errors.
  page.removeAllListeners('console');
  const logged = page.waitForEvent('console', (line) => line.text().includes('The worker did not load'));
  await game.open(SHORT);
  await expect(page.getByRole('alert')).toContainText('solver stopped');
  await logged;
  await page.unrouteAll();
  await game.button('Find the par').click();
  await expect(game.value('par')).toHaveText('2');

  const [worker] = page.workers();
  await Promise.all([
    new Promise((closed) => worker.once('close', closed)),
    worker.evaluate('setTimeout(close)'),
  ]);
  await game.press('n');
  await expect(game.value('par').or(game.button('Find the par')).first()).toBeVisible();
  await game.press('n');
  await expect(game.value('par')).toHaveText('2');
});

test('two tabs on one game follow each other, so it cannot be lost in one and won in the other', async ({
  game,
  context,
}) => {
  await game.open(boardLink('..*..'));
  await game.press('a a Space');
  await game.latestSave();
  const other = new Game(await context.newPage());
  await other.open(boardLink('..*..'));
  await other.press('d d Space');
  await expectStatus(game, 'lost');
  await game.open('#/stats');
  await expect(game.value('games')).toHaveText('1');
});
