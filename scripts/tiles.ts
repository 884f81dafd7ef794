// npm run tiles -- FOLDER [SHEET...]: saves contact sheets of the art, to judge it by eye.
// A sheet is `tiles`, `mazes`, `buried`, `mines` or `scenery`, and may add an eye, as in `mazes:protanopia`.
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { launchOptions } from './chromium.js';

const SHEETS = ['tiles', 'mazes', 'buried', 'mines', 'scenery'];
const EYES = ['none', 'achromatopsia', 'protanopia', 'deuteranopia', 'tritanopia'] as const;

const [folder, ...asked] = process.argv.slice(2);
if (!folder) throw new Error('Name a folder for the pictures: npm run tiles -- FOLDER');
const wanted = asked.length > 0 ? asked : SHEETS.flatMap((sheet) => EYES.map((eye) => `${sheet}:${eye}`));

const server = await createServer({
  configFile: false,
  optimizeDeps: { noDiscovery: true },
  server: { watch: null },
});
await server.listen();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1920, height: 400 } });
  const devtools = await page.context().newCDPSession(page);
  for (const name of wanted) {
    const [sheet, eye = 'none'] = name.split(':');
    const type = EYES.find((known) => known === eye);
    if (!type || !SHEETS.includes(sheet)) throw new Error(`There is no sheet "${name}".`);
    await page.goto(`${server.resolvedUrls!.local[0]}scripts/tiles/index.html?${sheet}`);
    await page.waitForSelector('body[data-drawn]');
    await devtools.send('Emulation.setEmulatedVisionDeficiency', { type });
    await page.screenshot({ path: `${folder}/${sheet}-${eye}.png`, fullPage: true });
  }
} finally {
  await browser.close();
  await server.close();
}
