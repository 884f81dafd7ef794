import { expect, test } from './test.ts';

test('a board too dense to be guess-free says so, and offers an ordinary one', async ({ game }) => {
  await game.open('#/mines?rows=2&cols=2&mines=1&seed=1&noguess=1');
  await game.press('Space');
  await expect(game.said).toContainText('No board without guesses');
  await game.button('Play an ordinary board').click();
  await expect(game.value('message')).toContainText('1,1: 1.');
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
