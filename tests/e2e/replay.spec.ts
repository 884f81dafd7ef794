import { Game, boardLink, mazeLink, stored } from './game.ts';
import { downloaded, expect, expectStatus, test } from './test.ts';

async function review(game: Game) {
  await game.button('Review').click();
  await expect(game.value('place')).toBeVisible();
}

test('a maze replay marks the first loss to par, steps, scrubs, and can be played on', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('B..E/####', '&seed=1'));
  await game.press('d s d d');
  await review(game);
  await game.button('First lost ground').click();
  await expect(game.said).toContainText(
    'Move 2 (step down) first lost ground, and cost 1 step. By what you could see, this was better: step right',
  );
  await game.press('d');
  await expect(game.value('reading')).toHaveText('2 steps');
  await page.getByRole('slider').fill('1');
  await game.button('Play from here').click();
  await expect(game.value('steps')).toHaveText('1');
  await expect(page.locator('.badge')).toHaveText('With help');
  await game.press('d d');
  await game.button('Par route').click();
  await expect(game.value('place')).toHaveText('Move 3 of 3');
});

test('a Minesweeper review marks guesses and pauses, and shows the odds', async ({ game, page }) => {
  await page.clock.install();
  await game.open(boardLink('..*..*'));
  await game.press('Shift+A Space');
  await page.clock.fastForward(1100);
  await game.press('d d d Space d d Space');
  await expectStatus(game, 'lost');
  await review(game);
  await expect(page.locator('.remark')).toHaveText([
    /Forced guess, 33\.3%.*move 1/,
    /Forced guess, 33\.3%.*move 2/,
    /Pause, \d\.\d s.*move 2/,
    /Revealed a proven mine.*move 3/,
  ]);
  await page.locator('.remark').nth(1).click();
  await game.frames();
  const plain = await game.cells(1, 6, 4);
  await game.press('o');
  await expect.poll(() => game.cells(1, 6, 4)).not.toEqual(plain);
  await expect(game.value('rest')).toHaveText('rest: 33.3%');
});

test('a replay opens in another browser from its link and from its file', async ({
  game,
  browser,
  baseURL,
}) => {
  await game.open(mazeLink('B..E', '&seed=1'));
  await game.press('d d d');
  await game.value('challenge').click();
  await game.dialog.getByText('Share the replay').click();
  const link = await game.dialog.getByLabel('Link to watch').inputValue();
  const file = await downloaded(game, 'Save the replay');

  const friend = new Game(await browser.newPage({ baseURL, locale: 'en-GB', serviceWorkers: 'block' }));
  await friend.page.goto(link);
  await expect(friend.said).toContainText('You won in 3 steps');
  await friend.open('#/');
  await friend.drop('run.json', file);
  await expect(friend.value('place')).toHaveText('Move 3 of 3');
  await friend.page.close();
});

test('a game counts once in the statistics, and assisted games are kept apart', async ({ game }) => {
  await game.open('#/mines?rows=1&cols=3&mines=2');
  await game.press('Space');
  await game.open(boardLink('*../...'));
  await game.press('w a Space');
  await expectStatus(game, 'lost');
  await game.press('u s Space d d Space');
  await expectStatus(game, 'won');
  await game.open('#/stats');
  await expect(game.value('games')).toHaveText('1');
  await expect(game.value('win-rate')).toHaveText('0%');
  await game.button('Ordinary').click();
  await expect(game.page.locator('main')).toContainText('No finished games');
  await game.button('Custom 1×3').click();
  await expect(game.value('win-rate')).toHaveText('100%');
  await game.page.locator('.ranked a').click();
  await expect(game.said).toHaveText('The board was cleared.');
});

test("other programs' boards and replays open by drop and paste", async ({ game }) => {
  await game.open('#/');
  await game.drop('board.bin', Uint8Array.of(4, 2, 0, 1, 3, 1));
  await expect(game.value('mines-left')).toHaveText('1');
  await game.press('Shift+D Space');
  await expectStatus(game, 'lost');

  // Three flags on a board of one mine: the other program has no cap.
  const flags = [8, 24, 40].flatMap((x) => [`0.00 rc (${x} 24)`, `0.00 rr (${x} 24)`]);
  const header = [
    'RawVF_Version: Rev5',
    'Player: <b>x</b>',
    'Width: 3',
    'Height: 2',
    'Mines: 1',
    'Board:',
    '*00',
    '000',
    'Events:',
  ];
  await game.paste([...header, ...flags, '0.00 lc (40 8)', '0.10 lr (40 8)'].join('\r\n'));
  await expect(game.value('place')).toHaveText('Move 4 of 4');
});

test('a bad file names its cause and changes nothing', async ({ game, page }) => {
  await game.open('#/maze?seed=1');
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  const files = {
    'is empty': '',
    'no format': 'Dear diary, today I found a maze.',
    'cut short': '{"format":"mazesweeper/backup","version":1,"da',
    'newer Mazesweeper': '{"format":"mazesweeper/replay","version":9,"data":{}}',
  };
  for (const [cause, content] of Object.entries(files)) {
    await game.drop('<i>odd</i>.txt', content);
    await expect(game.dialog).toContainText(new RegExp(`<i>odd</i>.txt: .*${cause}`));
    await game.press('Escape');
  }
  await game.more('How to play');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(9_000_000)], 'huge.avf'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await expect(game.dialog).toContainText('the limit is 8 MB');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(before);
});

test('a slow replay shows its progress, and can be given up, replaced or left', async ({ game, page }) => {
  const pacing = (moves: string) =>
    stored('replay', {
      rules: 'maze/1',
      setup: 'B.E',
      moves: [...moves],
      times: [],
      time: 0,
      clicks: 0,
      assisted: false,
    });
  const long = 'da'.repeat(10_000);
  // While it is slow, the clock says that each move has used up its slice.
  await page.addInitScript(`{
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => now() + (lost += window.slow ? 50 : 0);
  }`);
  const setSlow = (slow: boolean) => page.evaluate(`slow = ${slow}`);
  const bar = page.getByRole('progressbar');
  await game.open('#/');

  await setSlow(true);
  await game.drop('long.json', pacing(long));
  await expect(bar).toBeVisible();
  await game.press('Escape');
  await expect(bar).toBeHidden();
  await game.drop('bad.json', pacing(`${long}a`));
  await expect(bar).toBeVisible();
  await setSlow(false);
  await expect(game.dialog).toContainText(/bad\.json: .*20,?001/);
  await expect(page.locator('.menu')).toBeVisible();

  await setSlow(true);
  await game.drop('long.json', pacing(long));
  await expect(bar).toBeVisible();
  await game.drop('short.json', pacing('da'.repeat(50)));
  await expect(game.value('place')).toContainText('of 100');
  await setSlow(false);
  // The short one is still playing.
  await game.drop('long.json', pacing(long));
  await expect(game.value('place')).toContainText(/of 20,?000/);

  await page.addInitScript('slow = true');
  await page.reload();
  await expect(bar).toBeVisible();
  await game.press('Escape');
  await expect(page.locator('.menu')).toBeVisible();
});
