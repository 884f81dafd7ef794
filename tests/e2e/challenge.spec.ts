import { Game, PHONE, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const MAZE = mazeLink('B.../.##./...E', '&seed=1');

/** Sends the result on the screen, and gives its link's address. */
async function send(game: Game, name: string) {
  await game.value('challenge').click();
  await game.value('challenge-name').fill(name);
  const link = await game.value('challenge-link').inputValue();
  await game.press('Escape');
  expect(link).toMatch(/#\/challenge\?data=[a-zA-Z\d]+$/);
  return new URL(link).hash;
}

async function accept(game: Game, link: string) {
  await game.open(link);
  await game.press('Enter');
  await game.page.locator('.board[style]').waitFor();
}

const names = (game: Game) => game.value('rivals').locator('bdi');

test('three profiles pass a maze round in every order, and all end with the same table', async ({
  game: ada,
  browser,
}) => {
  const [bo, cem] = await Promise.all([{}, PHONE].map(async (view) => new Game(await browser.newPage(view))));
  const players = [
    { game: ada, name: 'Ada', keys: 'd d d s s' },
    { game: bo, name: '<b>$t(x){{name}}', keys: 'd a s s d d d' },
    { game: cem, name: 'جَم 🦊', keys: 'd d a a s s d d d' },
  ];
  const orders = ['012', '021', '102', '120', '201', '210'].map((order) =>
    [...order].map((one) => players[+one]),
  );

  for (const [seed, order] of orders.entries()) {
    let link = '';
    for (const [place, { game, name, keys }] of order.entries()) {
      if (link) await accept(game, link);
      else await game.open(MAZE.replace(/\d+$/, String(seed)));
      await game.press(keys);
      await expect(game.value('rivals').locator('tr')).toHaveCount(place && place + 1);
      link = await send(game, name);
    }
    for (const { game } of order) {
      await game.open(link);
      await expect(names(game)).toHaveText(players.map(({ name }) => name));
      await expect(game.value('rivals').locator('b')).toHaveText(['5 steps', '7 steps', '9 steps']);
      await expect(game.value('rivals')).not.toContainText(/help|first try/);
    }
  }
  await expect(bo.page.locator('.parting')).toContainText('You parted after 1 step');

  await ada.button('Play again').click();
  await expect(ada.value('race')).toContainText('<b>$t(x){{name}}’s ghost: 7 steps');
  await ada.open('#/daily');
  await ada.button('Remove <b>').click();
  await ada.dialog.getByRole('button', { name: 'Remove' }).click();
  await ada.reload();
  await expect(ada.value('friends').locator('bdi')).toHaveText(['جَم 🦊']);
  await Promise.all([bo, cem].map(({ page }) => page.close()));
});

test('a newcomer races a board by the clock, and sends it back through the share sheet', async ({
  game,
  browser,
}) => {
  await game.page.clock.install();
  await game.open(boardLink('..*../...../...../...../...*.', '&start=2,2'));
  await game.press('Space');
  await game.page.clock.fastForward(30_000);
  await game.press('w w Space');
  await expectStatus(game, 'lost');
  const link = await send(game, 'Ada');

  const friend = new Game(await browser.newPage(PHONE));
  await friend.page.clock.install();
  await friend.page.addInitScript('navigator.share = async ({ text }) => void (window.shared = text)');
  await friend.open(link.slice(0, -9));
  await expect(friend.value('message')).toContainText('cut short');
  await friend.open(link);
  await expect(friend.page.locator('h2')).toHaveText('Ada challenges you');
  await expect(friend.page.locator('.rules li')).toHaveCount(2);
  await friend.button('Play').tap();
  await friend.page.locator('.board[style]').waitFor();
  await expect(friend.dialog).toHaveCount(0);

  const rival = friend.value('race').getByRole('progressbar', { name: 'Ada' });
  await expect(rival).toHaveAttribute('aria-valuenow', '0');
  await friend.press('Space');
  await friend.page.clock.fastForward(60_000);
  await expect(rival).not.toHaveAttribute('aria-valuenow', '0');
  await friend.press('s s d d Space');
  await expectStatus(friend, 'won');
  await expect(friend.page.locator('.finish h2')).toHaveText('You beat Ada!');

  await friend.press('Escape');
  await expect(friend.value('rivals')).toHaveCount(0);
  await friend.button('Results').tap();
  await friend.value('challenge').tap();
  await friend.page.keyboard.type('wasd\n');
  await expect
    .poll(() => friend.page.evaluate('window.shared'))
    .toMatch(
      /^Mazesweeper · .+\n🚩 Cleared in .+\n🟩{8}\n🥇 wasd {2}🥈 Ada\nhttp\S+#\/challenge\?data=\w+$/u,
    );
  await friend.page.close();
});

test('the page has a preview card, and serves its picture', async ({ page, request }) => {
  await page.goto('./');
  const picture = await page.locator('meta[property="og:image"]').getAttribute('content');
  const bytes = await (await request.get(picture!)).body();
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1200, 630]);
});
