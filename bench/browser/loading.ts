import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { type Rows, type Visit, inBrowser, ms, quantile, shownAt } from './probe.ts';

const VISITS = 5;

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const rows: Rows = {};
  for (const locale of ['en-GB', 'tr-TR']) {
    rows[`menu script, gzipped, ${locale}`] = {
      measured: `${((await scriptBytes(visit, locale, '', '.menu')) / 1000).toFixed(1)} kB`,
      target: '60 kB',
    };
    rows[`script before the first maze frame, gzipped, ${locale}`] = {
      measured: `${((await scriptBytes(visit, locale, '#/maze?seed=1', '.board[style]')) / 1000).toFixed(1)} kB`,
      target: '400 kB',
    };
  }
  for (const mode of ['maze', 'mines', 'descent']) {
    const waits = [];
    for (let visits = 0; visits < VISITS; visits++) waits.push(await waitToPlay(visit, mode));
    rows[`choosing ${mode} to its board, median and worst`] = {
      measured: `${ms(quantile(waits, 0.5))}, ${ms(quantile(waits, 1))}`,
      target: '1500 ms',
    };
  }
  return rows;
}

/** Every script that had been asked for when `shown` was put on the page. */
async function scriptBytes(visit: Visit, locale: string, hash: string, shown: string): Promise<number> {
  const { page } = await visit({ locale });
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector('${shown}')) window.cameAt ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true })`);
  await page.goto(`./${hash}`, { waitUntil: 'networkidle' });
  await page.locator(shown).waitFor();
  const scripts = await page.evaluate<string[]>(
    `performance.getEntriesByType('resource').filter(({ name, startTime }) => name.endsWith('.js') && startTime < cameAt).map(({ name }) => name)`,
  );
  await page.close();
  return [...new Set(scripts)].reduce(
    (sum, url) => sum + gzipSync(readFileSync(`dist/site${new URL(url).pathname}`)).length,
    0,
  );
}

/** The worst case: the mode is chosen the moment that the menu exists, before Phaser has loaded. */
async function waitToPlay(visit: Visit, mode: string): Promise<number> {
  const game = await visit();
  await game.page.addInitScript(`new MutationObserver(() => {
    const link = document.querySelector('.mode > a[href^="#/${mode}"]');
    if (link && !window.chosenAt) link.click(window.chosenAt = performance.now());
  }).observe(document, { subtree: true, childList: true })`);
  await game.page.goto('./');
  const wait = (await shownAt(game, '.board[style]')) - (await game.page.evaluate<number>('chosenAt'));
  await game.page.close();
  return wait;
}
