import { boardLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

test('a no-guess board is won by following the hints, and keys pressed while it is laid are kept', async ({
  game,
  page,
}) => {
  await game.open('#/mines?level=beginner');
  await page.getByRole('switch', { name: 'No guessing' }).click();
  await expect(page.locator('.board')).toBeFocused();
  await game.press('Space Shift+W Shift+A f');
  await expect.poll(async () => (await game.latestSave())?.clicks).toBe(2);
  if ((await game.value('mines-left').textContent()) === '9') await game.press('f');

  while ((await game.status()) === 'playing') {
    await game.press('i');
    await expect(game.value('message')).toContainText(/Safe:|Mines?:/);
    const safe = (await game.value('message').textContent())!.includes('Safe:');
    const cursor = await game.value('position').textContent();
    const [, first] = /(?:Safe|Mines?): (\d,\d)?/.exec((await game.value('message').textContent())!)!;
    await game.press(`${first === cursor ? '' : 'j '}${safe ? 'Space' : 'f'}`);
  }
  await expectStatus(game, 'won');
  await expect(page.locator('.badge')).toHaveText('Assisted');
});

test('a board too dense to be guess-free says so, and offers an ordinary one', async ({ game }) => {
  await game.open('#/mines?rows=2&cols=2&mines=1&seed=1&noguess=1');
  await game.press('Space');
  await expect(game.said).toContainText('No board without guesses');
  await game.button('Play an ordinary board').click();
  await expect(game.value('message')).toContainText('1,1: 1.');
});

test('hints point out a wrong flag, the count of mines, and a guess with its odds', async ({ game }) => {
  await game.open(boardLink('..*..'));
  await game.press('a a Space d d d f i');
  await expect(game.value('message')).toContainText(/flag is wrong.*Wrong flag: 0,3/);
  await game.press('f a f i');
  await expect(game.value('message')).toContainText(/Count the mines.*Safe: 0,3; 0,4/);

  await game.open(boardLink('*./..'));
  await game.press('Space i');
  await expect(game.said).toContainText(/Nothing is certain.*33\.3%/);
  await game.press('o w');
  await expect(async () => {
    await game.press('l');
    await expect(game.said).toContainText('Chance of a mine: 33.3%', { timeout: 500 });
  }).toPass();
});

test('a loss is judged a forced guess or a mistake', async ({ game }) => {
  await game.open(boardLink('*./..'));
  await game.press('Space w a Space');
  await expect(game.said).toContainText(/forced guess.*33\.3%/);
  await game.open(boardLink('..*..'));
  await game.press('a a Space d d Space');
  await expect(game.value('message')).toContainText(/A mistake.*provably safe.*Safe: 0,3/);
  await game.open(boardLink('..*.*'));
  await game.press('a a Space d d Space');
  await expect(game.said).toContainText(/A mistake.*proved a mine.*50%/);
});

test('the strongest player can be watched to the end', async ({ game }) => {
  await game.open('#/replay?bot&level=beginner&seed=2');
  await expect(game.said).toHaveText('The board was cleared.');
});

test('a position is analysed, and an impossible one is explained', async ({ game }) => {
  await game.open('#/');
  await game.paste('mines: 1\r\n1 -\r\n- -\r\n');
  await expect(game.said).toContainText('exact chance');
  await game.press('w');
  await expect(game.said).toContainText('0,1: covered. Chance of a mine: 33.3%');
  await game.open(`#/analyse?position=${encodeURIComponent('mines: 1\n3-\n--')}`);
  await expect(game.value('message')).toContainText('impossible');
});
