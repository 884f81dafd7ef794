import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { Game } from '../../tests/e2e/game.ts';
import { serveSite } from '../../tests/e2e/site.ts';

export type Visit = (options?: BrowserContextOptions) => Promise<Game>;
export type Rows = Record<string, { measured: string; target: string }>;

/** Times are from the key's own time stamp. */
interface Answer {
  /** To the start of the frame that answers it. */
  readonly toMark: number;
  /** To the start of the frame after that: the screen's refresh, which puts the answer in front of the player. */
  readonly toRefresh: number;
  readonly drew: boolean;
}

export interface Sample {
  /** From the input's own time stamp until the frame that answers it has been painted. */
  readonly latency: number;
  /** That frame alone: its scripts, layout and paint on the main thread. */
  readonly frame: number;
}

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
}

// Runs before the page's scripts, the same on the game and on the bare page.
const PROBE = `
  window.answers = [];
  window.draws = 0;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.isConnected) draws++;
    clearRect.apply(this, area);
  };
  addEventListener('keydown', ({ timeStamp }) => {
    const before = draws;
    requestAnimationFrame(() => {
      const { startTime } = performance.mark('answer');
      requestAnimationFrame(() => {
        answers.push({ toMark: startTime - timeStamp, toRefresh: performance.now() - timeStamp, drew: draws > before });
      });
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

/** Serves the built site to Chromium at 1280×720, and prints the table of a measure. */
export async function inBrowser(measure: (visit: Visit) => Promise<Rows>): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions);
  console.log(`Chromium ${browser.version()}`);
  console.table(await measure(visitor(browser, site.url)));
  await browser.close();
  site.close();
}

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

/** Presses a key every `period` milliseconds, out of step with the frames, and times the answer to each. */
export async function answers({ page }: Game, keys: readonly string[], period: number): Promise<Answer[]> {
  await page.waitForTimeout(100);
  await page.evaluate('answers = []');
  for (const [index, key] of keys.entries()) {
    const rest = sleep(period - 8 + ((index * 7) % 17));
    await page.keyboard.press(key);
    await rest;
  }
  await page.waitForFunction(`answers.length >= ${keys.length}`);
  const timed = await page.evaluate<Answer[]>('answers');
  if (timed.some(({ drew }) => !drew)) throw new Error('A key was not drawn in the next frame.');
  return timed;
}

/**
 * As `answers`, with the end of each frame. That comes from the browser's trace:
 * a task posted from the frame is held back while another frame is due.
 */
export async function sample(game: Game, keys: readonly string[], period: number): Promise<Sample[]> {
  const browser = game.page.context().browser()!;
  await browser.startTracing(game.page, { categories: ['blink.user_timing', 'toplevel'] });
  const timed = await answers(game, keys, period);
  const trace: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  const marks = trace.filter(({ name }) => name === 'answer').sort((a, b) => a.ts - b.ts);
  const tasks = trace.filter(
    ({ name, pid, tid }) => name.endsWith('RunTask') && pid === marks[0].pid && tid === marks[0].tid,
  );
  return timed.map(({ toMark }, index) => {
    const mark = marks[index].ts;
    const frame = tasks.find(({ ts, dur }) => ts <= mark && mark <= ts + dur)!;
    return { latency: toMark + (frame.ts + frame.dur - mark) / 1000, frame: frame.dur / 1000 };
  });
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
