// Whole games in Firefox and WebKit, through addresses, keys and test ids alone.
import { expect, test } from '@playwright/test';
import { boardLink, mazeLink, stored } from '../e2e/game.ts';
import { serveSite } from '../e2e/site.ts';
import { keysToMines } from '../core/descent/bots.ts';
import { type Browser, LAUNCHERS } from './browsers.ts';

let site: Awaited<ReturnType<typeof serveSite>>;
let browser: Browser;

test.beforeAll(async () => {
  site = await serveSite();
  browser = await LAUNCHERS[test.info().project.name]();
  await browser.goto(site.url);
  const settings = stored('settings', { language: 'en', seen: ['maze', 'hidden', 'mines'] });
  await browser.read(`localStorage['mazesweeper/settings/all'] = ${JSON.stringify(settings)}`);
});
test.afterAll(async () => {
  await browser.close();
  site.close();
});
test.afterEach(async () => expect(await browser.read('window.errors')).toEqual([]));

const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
const see = (expression: string) => expect.poll(() => browser.read(expression));
const value = (testId: string) => see(`${find(`[data-testid=${testId}]`)}?.textContent`);
const status = () => see('document.body.dataset.status');
const drawn = () => see(`!!${find('.board[style] canvas')}`).toBe(true);

/** Loads the page afresh. */
async function open(hash: string) {
  await browser.goto('about:blank');
  await browser.goto(site.url + hash);
  await browser.read(`void (window.errors = [], ['error', 'unhandledrejection'].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.error ?? event.reason)))))`);
  await drawn();
}

async function press(keys: string[] | string) {
  for (const key of keys) await browser.press(key);
}

async function clickMiddleOf(element: string) {
  await see(`!!${element}`).toBe(true);
  const { x, y, width, height } = (await browser.read(
    `${element}.getBoundingClientRect().toJSON()`,
  )) as DOMRect;
  await browser.click(x + width / 2, y + height / 2);
}

const button = (name: string) =>
  `[...document.querySelectorAll('button')].find((button) => (button.getAttribute('aria-label') ?? button.textContent) === '${name}')`;

/** How many colours the screen shows where the canvas is. A blank board has a handful. */
async function colours() {
  return browser.read(`(async () => {
    const image = Object.assign(new Image(), { src: 'data:image/png;base64,${await browser.screenshot()}' });
    await image.decode();
    const { x, y, width, height } = ${find('canvas')}.getBoundingClientRect();
    const copy = new OffscreenCanvas(200, 200).getContext('2d');
    copy.imageSmoothingEnabled = false;
    copy.drawImage(image, x + width / 2 - 100, y + height / 2 - 100, 200, 200, 0, 0, 200, 200);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 200, 200).data.buffer)).size;
  })()`);
}

test('a maze is drawn, left, resumed and won, and Share copies its link and offers a replay that opens', async () => {
  const link = mazeLink('B.#../..#../..#../....E', '&seed=1');
  await open(link);
  await expect.poll(colours).toBeGreaterThan(50);
  await press('ss');
  await value('steps').toBe('2');
  await open(link);
  await value('position').toBe('2,0');
  await press('sdddd');
  await status().toBe('won');

  await clickMiddleOf(button('Share'));
  await clickMiddleOf(button('Copy'));
  await see(`!!${button('Copied. Paste it in a chat')}`).toBe(true);
  const links = (await browser.read(
    `[...document.querySelectorAll('dialog textarea')].map(({ value }) => value)`,
  )) as string[];
  await browser.click(5, 300);
  await see(`!${find('dialog[open]')}`).toBe(true);

  await open(new URL(links.at(-1)!).hash);
  await value('place').toContain('7');
  await clickMiddleOf(button('Share'));
  await see(`!!${button('Copied')}`).toBe(true);
});

test('Minesweeper is drawn, won by mouse, and lost by keys', async () => {
  await open(boardLink('*..../...../...../...../....*'));
  await expect.poll(colours).toBeGreaterThan(20);
  await clickMiddleOf(find('canvas'));
  await status().toBe('won');

  await open(boardLink('*../.../..*'));
  await press('wf');
  await value('mines-left').toBe('1');
  await press('a ');
  await status().toBe('lost');
});

test('the worker lays a no-guess board, which resumes', async () => {
  const link = '#/mines?level=intermediate&seed=3&noguess=1';
  await open(link);
  await press(' ');
  await value('message').toContain('opened');
  await value('timer').not.toBe('0');
  await open(link);
  await value('timer').toMatch(/^[1-9]/);
});

test('the Descent is drawn, and a life lost in it stays lost', async () => {
  await open('#/descent?seed=7');
  await expect.poll(colours).toBeGreaterThan(20);
  await press(keysToMines(7)[0].replaceAll(' ', ''));
  await value('message').toContain('mistake');
  await open('#/descent?seed=7');
  await value('lives').toBe('2');
});

test('a wall painted in the editor stops the mole in the test play', async () => {
  await open('#/editor');
  await press('s1 p');
  await value('steps').toBe('0');
  await drawn();
  await press('sd');
  await value('position').toBe('0,1');
  await press('?');
  await see(`!!${find('dialog[open]')}`).toBe(true);
  await press(['Escape', 'd']);
  await value('position').toBe('0,2');
});
