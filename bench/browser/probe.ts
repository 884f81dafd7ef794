import type { Browser, BrowserContextOptions } from '@playwright/test';
import { Game } from '../../tests/e2e/game.ts';

export type Visit = (options?: BrowserContextOptions) => Promise<Game>;
export type Rows = Record<string, { measured: string; target: string }>;

export interface Sample {
  /** From the input's own time stamp until the frame that answers it has been painted. */
  readonly latency: number;
  /** The same, on to the start of the next frame: the screen's refresh, which puts it in front of the player. */
  readonly shown: number;
  /** That frame alone: its scripts, layout and paint on the main thread. */
  readonly frame: number;
  /** Whether a canvas was drawn in it. */
  readonly drew: boolean;
}

// Runs before the page's scripts, the same on the game and on the bare page.
// A frame has been painted by the time that a task posted from inside it runs, or the next frame begins.
const PROBE = `
  window.samples = [];
  window.draws = 0;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.isConnected) draws++;
    clearRect.apply(this, area);
  };
  const request = requestAnimationFrame;
  const onNextFrame = [];
  let frame = {};
  window.requestAnimationFrame = (draw) => request((time) => {
    if (frame.time !== time) {
      for (const listener of onNextFrame.splice(0)) listener();
      frame = { time, start: performance.now() };
    }
    draw(time);
  });
  addEventListener('keydown', ({ timeStamp }) => {
    const before = draws;
    requestAnimationFrame(() => {
      const { start } = frame;
      let painted;
      const afterPaint = () => (painted ??= { at: performance.now(), drew: draws > before });
      scheduler.postTask(afterPaint, { priority: 'user-blocking' });
      requestAnimationFrame(() => {
        const { at, drew } = painted;
        samples.push({ latency: at - timeStamp, shown: frame.start - timeStamp, frame: at - start, drew });
      });
      onNextFrame.push(afterPaint);
    });
  }, true);
  window.shown = {};
  new MutationObserver(() => {
    for (const part of ['.menu', '.board[style]', '.stats']) {
      if (!document.querySelector(part)) delete shown[part];
      else if (!(part in shown)) {
        shown[part] = undefined;
        requestAnimationFrame(() => setTimeout(() => (shown[part] = performance.now())));
      }
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['style'] });
`;

/** Each visit is a new player with an empty cache. */
export function visitor(browser: Browser, baseURL: string): Visit {
  return async (options) => {
    const context = await browser.newContext({
      baseURL,
      serviceWorkers: 'block',
      locale: 'en-GB',
      ...options,
    });
    await context.addInitScript(PROBE);
    const game = new Game(await context.newPage());
    await game.returning();
    return game;
  };
}

/** Presses each key at a player's pace, out of step with the frames, and gives a sample for each. */
export async function sample({ page }: Game, keys: readonly string[], gap = 110): Promise<Sample[]> {
  await page.evaluate('samples = []');
  for (const [index, key] of keys.entries()) {
    await page.keyboard.press(key);
    await page.waitForTimeout(gap + ((index * 7) % 17));
  }
  await page.waitForFunction(`samples.length >= ${keys.length}`);
  const samples = await page.evaluate<Sample[]>('samples');
  if (samples.some(({ drew }) => !drew)) throw new Error('A key was not drawn in the next frame.');
  return samples;
}

/** The page's clock when a part of it was first painted. */
export async function shownAt({ page }: Game, part: string): Promise<number> {
  return (
    await page.waitForFunction(`shown[${JSON.stringify(part)}]`, undefined, { polling: 50 })
  ).jsonValue() as Promise<number>;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(values.length * share) - 1, 0)];
}

export const ms = (value: number): string => `${value.toFixed(1)} ms`;
export const times = (value: number, base: number): string => `${ms(value)} (${(value / base).toFixed(2)}×)`;
export const cycle = (keys: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => keys.split(' ')[index % keys.split(' ').length]);
