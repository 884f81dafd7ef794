// The built site in Chromium, at 1280×720.
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { serveSite } from '../tests/e2e/site.ts';
import { bigBoards } from './browser/big-boards.ts';
import { keys } from './browser/keys.ts';
import { loading } from './browser/loading.ts';
import { visitor } from './browser/probe.ts';
import { storedGames } from './browser/stored-games.ts';

export async function run(): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  console.log(`\nBrowser: Chromium ${browser.version()}`);
  for (const measure of [keys, loading, bigBoards, storedGames]) {
    console.table(await measure(visitor(browser, site.url)));
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
  await browser.close();
  site.close();
}
