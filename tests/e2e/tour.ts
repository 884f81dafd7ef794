import chapters from '../../assets/levels/campaign.json' with { type: 'json' };
import { keysToMines, playRun } from '../core/descent/bots.ts';
import { playByKeys } from './descent.ts';
import challenges from '../fixtures/version-3/challenges.json' with { type: 'json' };
import { MODES } from '../../src/core/rules.ts';
import { type Game, boardLink, mazeLink, stored } from './game.ts';

/** Visits every screen and dialog, and calls `look` at each. It finds its way without words, so in any language. */
export async function tour(game: Game, look: (stop: string) => Promise<void>) {
  const { page } = game;
  const icon = (name: string) => page.locator(`:is(a, button):has(> .lucide-${name})`).last().click();
  const more = async (name: string) => {
    await icon('ellipsis');
    await icon(name);
  };
  const stop = async (name: string, shows: string) => {
    await page.locator(shows).first().waitFor();
    await game.ready();
    await look(name);
  };
  /** An unseen mine adds steps, and halts the keys for a moment. */
  const blunder = async (keys: string) => {
    const steps = async () => Number((await game.value('steps').allTextContents())[0]);
    for (const key of keys.split(' ')) {
      const before = await steps();
      await game.steer(key);
      if ((await steps()) > before + 1) await page.waitForTimeout(700);
    }
  };
  const dialog = async (name: string) => {
    await stop(name, 'dialog[open]');
    await game.press('Escape');
  };

  await game.open('#/maze?seed=1');
  await game.press('s s s s d d');
  await stop('maze', '[data-testid=par]:not(:has(button))');
  await game.press('v d s s s');
  await stop('way', '.aim');
  await game.press('Escape');
  await icon('ellipsis');
  await stop('maze-more', 'dialog[open]');
  await icon('sprout');
  await page.locator('dialog form').waitFor();
  await dialog('seed');
  await more('sliders-horizontal');
  await dialog('classic-set-up');
  await game.press('+');
  await dialog('bonus-menu');
  await game.press('?');
  await page.locator('summary').click();
  await dialog('maze-help');

  await game.open(
    mazeLink('name: Moonlight/mines: hidden/teleport: 3/BT.#..!./.#.#.##./.#!..H../...##.#E', '&seed=7'),
  );
  await game.steer('d d t s');
  await stop('teleport', '.aim');
  await blunder('Escape s s d d d d d s');
  await stop('maze-won', '.result :has(> .lucide-route)');
  await icon('share-2');
  await dialog('share');
  await icon('clapperboard');
  await page.locator('.remark').first().click();
  await stop('maze-replay', '.remark');

  await game.open(challenges.maze);
  await stop('challenge', '.rules, .rivals');
  await game.press('Enter');
  await stop('race', '.to-beat');
  await game.steer('s s d d d');
  await stop('side-by-side', '.finish');

  await page.evaluate(
    (entries) => Object.assign(localStorage, Object.fromEntries(entries)),
    chapters[0].levels.map(({ id, par }) => [
      `mazesweeper/record/maze/campaign/${id}`,
      stored('record', par),
    ]),
  );
  await game.reload();
  await game.open(`#/campaign?ending=${chapters[0].id}`);
  await stop('chapter-ending', '.ending');

  await game.open(mazeLink('mines: buried/wheel: 1,2 3,4/vein: 2,5 3,4/B...L./...!.!/!..!../..!.GE'));
  await game.steer('d q');
  await stop('cave', '.aim');
  await game.press('?');
  await dialog('cave-help');

  await game.open('#/descent?seed=7');
  const [firstMine, ...otherMines] = keysToMines(7);
  await blunder(firstMine);
  await stop('descent', '[data-testid=lives]:text("2")');
  await game.press('?');
  await dialog('descent-help');
  await blunder(otherMines.join(' '));
  await stop('descent-lost', '.result');
  await page.locator('.run-button').click();
  await dialog('descent-depths');
  await game.open('#/descent?seed=8&depth=gentle');
  await playByKeys(game, playRun({ seed: 8, depth: 'gentle', daily: false }, 'hard', undefined, 1).moves);
  await stop('doors', '.door');

  await game.open('#/mines?level=expert&seed=3');
  await game.press('Space o');
  await stop('mines', '.dashboard');
  await icon('ellipsis');
  await dialog('mines-more');
  await game.press('p');
  await stop('paused', '.cover');
  await game.press('p ?');
  await stop('mines-help', 'dialog[open]');
  await game.dialog.locator('.levels button').last().click();
  await page.locator('dialog form').waitFor();
  await dialog('custom');

  for (let games = 0; games < 2; games++) {
    await game.open('#/');
    await game.open(boardLink('..*../...../*....'));
    await game.steer('d d Space a a a Space w Space a Space s Space s d Space');
  }
  await game.steer('Backspace Shift+W Shift+D Space a a Space');
  await stop('mines-lost', '.result');
  await icon('chart-column');
  await dialog('mines-figures');
  await icon('clapperboard');
  await game.page.locator('.timeline').waitFor();
  await stop('mines-replay', '.lucide-play');

  await game.open(`#/analyse?position=${encodeURIComponent('mines: 4\n01---\n02---\n01---\n011--')}`);
  await stop('analysis', '.faces');
  await game.open('#/practice');
  await stop('practice', '.task');
  await game.press('i');
  await stop('practice-answer', '.actions .primary');
  await game.open('#/practice?sprint');
  await stop('sprint', '.cover');
  await game.open('#/editor');
  await game.steer('d Space Shift+S Shift+S 3 d Space');
  await stop('editor', '.brushes');
  await icon('sliders-horizontal');
  await dialog('editor-headers');
  await icon('file-text');
  await dialog('editor-text');

  for (const [name, link] of Object.entries({
    'my-levels': '#/levels',
    campaign: '#/campaign',
    daily: '#/daily',
    stats: '#/stats',
    unfinished: '#/unfinished',
    trouble: '#/maze?seed=x',
    menu: '#/',
  })) {
    await game.open(link);
    await stop(name, 'main');
  }
  await game.open('#/maze?pocket=easy&seed=4');
  await more('sliders-horizontal');
  await game.button(/^(Big|Büyük)$/).click();
  await dialog('random');
  await game.open('#/');
  for (const [index, mode] of MODES.entries()) {
    await page.locator('.mode .rest').nth(index).click();
    await dialog(`${mode}-ways`);
  }
  await more('folder-open');
  await page.locator('dialog form').waitFor();
  await dialog('open');
  await more('settings');
  await stop('settings', 'dialog .slider');
  await icon('keyboard');
  await page.locator('.bindings').waitFor();
  await dialog('keys');
}
