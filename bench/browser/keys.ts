import type { Game } from '../../tests/e2e/game.ts';
import { type Play, bare, classic, descent, expert, wheels } from './plays.ts';
import { type Rows, type Visit, answers, inBrowser, ms, quantile, times } from './probe.ts';

interface Pace {
  readonly name: string;
  /** Milliseconds between keys. */
  readonly period: number;
  readonly keysARound: number;
}

const ROUNDS = 3;
/** Exactly 500 would keep in step with Minesweeper's clock. */
const SLOW: Pace = { name: '2 keys a second', period: 470, keysARound: 20 };
const FAST: Pace = { name: '8 keys a second', period: 125, keysARound: 40 };
const MODES = { Classic: classic, wheels, Expert: expert, Descent: descent };

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const trialsOf = async (mode: string, play: Play, paces: Pace[]) => {
    const game = await visit();
    const next = await play(game);
    return paces.map((pace) => ({ ...pace, mode, game, next, waits: [] as number[] }));
  };
  const [base] = await trialsOf('bare page', bare, [FAST]);
  const trials = [];
  for (const [mode, play] of Object.entries(MODES))
    trials.push(...(await trialsOf(mode, play, [SLOW, FAST])));

  // They take turns, so that a busy moment of the machine falls on all alike, and each begins at rest.
  trials.sort((a, b) => b.period - a.period);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { game, next, period, keysARound, waits } of [base, ...trials])
      waits.push(...(await answers(game, await next(keysARound), period)).map(({ toRefresh }) => toRefresh));
  }

  const rows: Rows = {};
  for (const { mode, name, waits } of [base, ...trials]) {
    const [median, p95] = [quantile(waits, 0.5), quantile(waits, 0.95)];
    rows[`key to next refresh, median and p95: ${mode}, ${name}`] =
      waits === base.waits
        ? { measured: `${ms(median)}, ${ms(p95)}`, target: '' }
        : { measured: `${ms(median)}, ${times(p95, quantile(base.waits, 0.95))}`, target: '1.25×' };
  }
  const games = new Set(trials.map(({ game }) => game));
  rows[`frames in 2 s at rest: ${Object.keys(MODES).join(', ')}`] = {
    measured: (await Promise.all([...games].map(framesAtRest))).join(', '),
    target: '0',
  };
  return rows;
}

async function framesAtRest({ page }: Game): Promise<number> {
  await page.waitForTimeout(1200);
  await page.evaluate('draws = 0');
  await page.waitForTimeout(2000);
  return page.evaluate('draws');
}
