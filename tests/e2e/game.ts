// A player's hands and eyes on the built site. The tests, the benchmark and the screenshots all use it.
import type { Locator, Page } from '@playwright/test';
import { MODES, type Mode } from '../../src/core/rules.ts';

import { CLOCKWISE } from '../../src/systems/upright.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const mazeLink = (text: string, more = '') =>
  `#/maze?level=${encodeURIComponent(text.replaceAll('/', '\n'))}${more}`;
export const boardLink = (text: string, more = '') =>
  `#/mines?board=${encodeURIComponent(text.replaceAll('/', '\n'))}${more}`;

export const stored = (name: string, data: unknown) =>
  JSON.stringify({ format: `mazesweeper/${name}`, version: 1, data });

export class Game {
  constructor(readonly page: Page) {}

  /** As a player who has read the instructions before. */
  async returning(settings = {}) {
    const text = stored('settings', { seen: ['maze', 'hidden', 'mines'], ...settings });
    await this.page.addInitScript(
      `try { localStorage['mazesweeper/settings/all'] ??= ${JSON.stringify(text)} } catch {}`,
    );
  }

  async open(hash: string) {
    const before = await this.page.$('main');
    await this.page.goto(`./${hash}`);
    await before?.waitForElementState('hidden').catch(() => {});
    await before?.dispose();
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Waits for the screen and, if it has a board, for that to be drawn. */
  async ready() {
    await this.page.locator('main:not(.loading, .layout), .board[style]').waitFor();
  }

  async press(keys: string) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }

  /** Presses keys whose directions are the board's, however it lies on the screen. */
  async steer(keys: string) {
    const { turned } = await this.frame();
    const turn = (key: string) => CLOCKWISE[key] ?? CLOCKWISE[key.toLowerCase()].toUpperCase();
    await this.press(turned ? keys.replace(/\b[wasd]\b/gi, turn) : keys);
  }

  /** Plays maze moves as a level's route writes them. */
  async walk(moves: string[]) {
    for (const move of moves) {
      if (!move.startsWith('t')) await this.steer(move);
      else await this.press(`${[...move].join(' ')} Enter`);
    }
  }

  value(testId: string) {
    return this.page.getByTestId(testId);
  }

  /** The part of the message that is seen, and not only heard. */
  get said() {
    return this.page.locator('.message .said');
  }

  get body() {
    return this.page.locator('body');
  }

  get dialog() {
    return this.page.locator('dialog[open]');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name }).or(this.page.getByRole('link', { name }));
  }

  /** Presses a button that is behind More. */
  async more(name: string | RegExp) {
    await this.page.locator('.tools button:has(.lucide-ellipsis)').click();
    await this.dialog.locator('.button', { hasText: name }).click();
  }

  /** From the menu, takes one of the ways behind a mode's card. */
  async way(mode: Mode, name: string | RegExp) {
    await this.page.locator('.mode .rest').nth(MODES.indexOf(mode)).click();
    await this.dialog.locator('.button', { hasText: name }).click();
  }

  status() {
    return this.body.getAttribute('data-status');
  }

  /** Moves the Minesweeper cursor by keys. */
  async cursorTo(row: number, col: number) {
    const [fromRow, fromCol] = (await this.value('position').textContent())!.split(',').map(Number);
    const keys = (count: number, back: string, on: string) =>
      Array(Math.abs(count)).fill(count < 0 ? back : on);
    const way = [...keys(row - fromRow, 'w', 's'), ...keys(col - fromCol, 'a', 'd')];
    if (way.length > 0) await this.steer(way.join(' '));
  }

  /** Where the board lies in the page. */
  frame() {
    return this.page.locator('.board').evaluate((board: HTMLElement) => {
      const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) =>
        parseFloat(board.style.getPropertyValue(`--${name}`)),
      );
      const { left, top } = board.getBoundingClientRect();
      return { x: left + x, y: top + y, width, height, turned: board.hasAttribute('data-turned') };
    });
  }

  /** The middle of a cell, on a board of `cols` columns. */
  async at(row: number, col: number, cols: number): Promise<[number, number]> {
    const { x, y, width, height, turned } = await this.frame();
    const cell = (turned ? height : width) / cols;
    return [
      x + (turned ? width - (row + 0.5) * cell : (col + 0.5) * cell),
      y + ((turned ? col : row) + 0.5) * cell,
    ];
  }

  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++)
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** The canvas's pixels, cell by cell, each cell scaled to `side` × `side`. */
  cells(rows: number, cols: number, side: number) {
    return this.page.locator('.board').evaluate(
      (board: HTMLElement, [rows, cols, side]) => {
        const [x, y, width, height] = ['x', 'y', 'width', 'height'].map(
          (name) => parseFloat(board.style.getPropertyValue(`--${name}`)) * devicePixelRatio,
        );
        const copy = new OffscreenCanvas(cols * side, rows * side).getContext('2d')!;
        copy.drawImage(board.querySelector('canvas')!, x, y, width, height, 0, 0, cols * side, rows * side);
        return Array.from({ length: rows * cols }, (_, cell) => [
          ...copy.getImageData((cell % cols) * side, Math.floor(cell / cols) * side, side, side).data,
        ]);
      },
      [rows, cols, side],
    );
  }

  /** A part of the page as the screen shows it, scaled to `side` × `side`. */
  async pixels(part: Locator, side: number) {
    const png = (await part.screenshot()).toString('base64');
    return this.page.evaluate(
      async ([png, side]) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
        await image.decode();
        const copy = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true })!;
        copy.imageSmoothingQuality = 'high';
        copy.drawImage(image, 0, 0, side, side);
        return [...copy.getImageData(0, 0, side, side).data];
      },
      [png, side] as const,
    );
  }

  /** For each cell, whether its left side is green: a wall in the maze, a covered cell in Minesweeper. */
  async greens(rows: number, cols: number) {
    const pixel = (4 * 10 + 1) * 4;
    return (await this.cells(rows, cols, 10)).map(
      (rgba) => rgba[pixel + 1] > rgba[pixel] + 25 && rgba[pixel + 1] > rgba[pixel + 2],
    );
  }

  async setHidden(hidden: boolean) {
    await this.page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }

  /** The latest unfinished game, once it has been stored. */
  latestSave() {
    return this.page.evaluate(() => {
      dispatchEvent(new Event('pagehide'));
      const saves = Object.keys(localStorage).filter((key) => key.startsWith('mazesweeper/save/'));
      return saves.map((key) => JSON.parse(localStorage[key]).data).sort((a, b) => b.savedAt - a.savedAt)[0];
    });
  }

  /** Adds entries to the archive of finished games, which the game must have opened, and gives all that it holds. */
  archive(entries = {}): Promise<Record<string, unknown>> {
    return this.page.evaluate(`(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const games = (await done(indexedDB.open('mazesweeper'))).transaction('games', 'readwrite').objectStore('games');
      for (const [key, value] of Object.entries(${JSON.stringify(entries)})) games.put(value, key);
      const [keys, values] = await Promise.all([done(games.getAllKeys()), done(games.getAll())]);
      return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    })()`);
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(name: string, content: Uint8Array | string) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [name, [...Buffer.from(content)]] as const,
    );
  }
}
