// npm run screenshots: redraws the README's pictures, the preview card and the app's icons from the built game.
// With a folder as its argument, it saves every screen there instead, in both themes, sizes and languages.
import { chromium } from '@playwright/test';
import { playRun } from '../tests/core/descent/bots.ts';
import { skipTo } from '../tests/e2e/descent.ts';
import { Game, PHONE } from '../tests/e2e/game.ts';
import { serveSite } from '../tests/e2e/site.ts';
import { tour } from '../tests/e2e/tour.ts';
import { launchOptions } from './chromium.js';
import { PREVIEW_SIZE, showPreviewCard } from './preview-card.ts';

const [folder] = process.argv.slice(2);
const site = await serveSite();
const browser = await chromium.launch(launchOptions);

async function visit(options: object): Promise<Game> {
  const game = new Game(
    await browser.newPage({
      baseURL: site.url,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      locale: 'en-GB',
      ...options,
    }),
  );
  await game.returning();
  return game;
}

async function shoot(game: Game, path: string): Promise<void> {
  await game.page.waitForTimeout(400);
  await game.page.screenshot({ path });
}

async function everyScreen(): Promise<void> {
  const views = {
    'desktop-day': {},
    'desktop-night': { colorScheme: 'dark', locale: 'tr-TR' },
    'phone-day': { ...PHONE, locale: 'tr-TR' },
    'phone-night': { ...PHONE, colorScheme: 'dark' },
    'phone-sideways': { ...PHONE, viewport: { width: 844, height: 390 } },
  };
  for (const [view, options] of Object.entries(views)) {
    const game = await visit(options);
    await tour(game, (stop) => shoot(game, `${folder}/${view}-${stop}.png`));
  }
}

async function readmePictures(): Promise<void> {
  const maze = await visit({});
  await maze.open('#/maze?campaign=10-minefield');
  await maze.page.mouse.move(...(await maze.at(3, 5, 11)), { steps: 20 });
  await shoot(maze, 'docs/maze.png');

  const descent = await visit({ colorScheme: 'dark' });
  await descent.open('#/descent?seed=7&depth=deep');
  const { moves } = playRun({ seed: 7, depth: 'deep', daily: false }, 'hard');
  const doors = moves.flatMap(({ kind }, index) => (kind === 'door' ? [index] : []));
  await skipTo(descent, moves.slice(0, doors[4] + 24));
  await descent.press('i');
  await descent.said.getByText('Look at').waitFor();
  await descent.press('i');
  await shoot(descent, 'docs/descent.png');

  const mines = await visit({ colorScheme: 'dark' });
  await mines.open('#/mines?level=expert&seed=11&noguess=1');
  await mines.press('Space');
  await mines.page.waitForSelector('.message:has-text("opened")');
  // Follows the hints until one compares two numbers, well into the game.
  for (let moves = 0; ; moves++) {
    await mines.press('i');
    const hint = (await mines
      .value('message')
      .filter({ hasText: /Safe:|Mines?:/ })
      .textContent())!;
    if (moves > 45 && /share/.test(hint)) break;
    await mines.press(`j ${hint.includes('Safe:') ? 'Space' : 'f'}`);
  }
  await shoot(mines, 'docs/minesweeper.png');

  const card = await visit({ viewport: PREVIEW_SIZE });
  await showPreviewCard(card);
  await shoot(card, 'assets/public/preview.png');

  for (const side of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: side, height: side } });
    await page.goto(`${site.url}icon.svg`);
    await page.screenshot({ path: `assets/public/icon-${side}.png`, omitBackground: true });
  }
}

await (folder ? everyScreen() : readmePictures());
await browser.close();
site.close();
