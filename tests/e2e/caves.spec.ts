import { type Game, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const CAVE = mazeLink('mines: buried/wheel: 1,2 3,4/B...../...!.!/!..!../..!.GE');

/** The cell with the most of the mole's fur in it. */
async function moleOf(game: Game) {
  const furs = (await game.cells(4, 6, 16)).map(
    (rgba) =>
      rgba.filter(
        (red, at) => at % 4 === 0 && Math.hypot(red - 111, rgba[at + 1] - 90, rgba[at + 2] - 120) < 9,
      ).length,
  );
  return furs.indexOf(Math.max(...furs));
}

for (const reducedMotion of ['reduce', 'no-preference'] as const) {
  test(`a step is shown before its turn, and then the turned board: ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install({ time: 0 });
    await game.open(CAVE);
    await page.clock.pauseAt(600_000);
    await game.press('d d d d s');
    await page.clock.runFor(550);
    expect(await moleOf(game)).toBe(10);
    await page.clock.runFor(700);
    expect(await moleOf(game)).toBe(22);
    await game.press('u');
    await page.clock.runFor(400);
    expect(await moleOf(game)).toBe(4);
    await game.press('+');
    await page.clock.runFor(100);
    await game.press('Enter');
    await expect(game.value('steps')).toHaveText('5');
  });
}

test('Q with a direction ticks, a click crosses the tick for a gem, and the replay ends as the game did', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('mines: buried/vein: 0,1 0,2/B..G.E/!L####'));
  await expect(game.value('par')).toHaveCount(0);
  await page.keyboard.down('q');
  await game.press('d');
  await page.keyboard.up('q');
  await expect(game.said).toHaveText('Ticked 0,1 as safe.');
  await page.mouse.move(...(await game.at(0, 2, 6)));
  await expect(page.locator('.pointed-way')).toContainText('The vein’s 0 has all its mines');
  await game.press('j');
  await page.mouse.click(...(await game.at(0, 3, 6)));
  await expect(game.value('gems')).toHaveText('1/1');
  await game.press('d d');
  await expectStatus(game, 'won');
  await page.locator('.result :has(> .lucide-clapperboard)').click();
  await expect(page.locator('.timeline')).toContainText('5 steps');
});
