import { bare, classic, descent, expert } from './plays.ts';
import { type Rows, type Sample, type Visit, inBrowser, ms, quantile, sample, times } from './probe.ts';

const ROUNDS = 4;
const KEYS_A_ROUND = 40;
/** Milliseconds between keys, by keys a second. Exactly 500 would keep in step with Minesweeper's clock. */
const PERIODS = { 2: 470, 8: 125 };
const MODES = { Classic: classic, Expert: expert, Descent: descent };

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const barePage = await visit();
  const trials = [
    {
      name: 'bare canvas page',
      game: barePage,
      next: await bare(barePage),
      period: PERIODS[8],
      samples: [] as Sample[],
    },
  ];
  const games = [];
  for (const [mode, play] of Object.entries(MODES)) {
    const game = await visit();
    const next = await play(game);
    games.push(game);
    for (const [pace, period] of Object.entries(PERIODS))
      trials.push({ name: `${mode}, ${pace} keys a second`, game, next, period, samples: [] });
  }

  // They take turns, so that a busy moment of the machine falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { game, next, period, samples } of trials)
      samples.push(...(await sample(game, await next(KEYS_A_ROUND), period)));
  }
  const rows: Rows = {};
  for (const [until, field, target] of [
    ['next refresh', 'shown', '1.25×'],
    ['painted frame', 'latency', ''],
  ] as const) {
    const waits = trials.map(({ samples }) => samples.map((each) => each[field]));
    const base = quantile(waits[0], 0.95);
    trials.forEach(({ name }, index) => {
      const [median, p95] = [0.5, 0.95].map((share) => quantile(waits[index], share));
      rows[`key to ${until}, median and p95: ${name}`] =
        index === 0
          ? { measured: `${ms(median)}, ${ms(p95)}`, target: '' }
          : { measured: `${ms(median)}, ${times(p95, base)}`, target };
    });
  }

  const idle = [];
  for (const { page } of games) {
    await page.waitForTimeout(1200);
    await page.evaluate('draws = 0');
    await page.waitForTimeout(2000);
    idle.push(await page.evaluate('draws'));
  }
  return {
    ...rows,
    [`frames in 2 s at rest: ${Object.keys(MODES).join(', ')}`]: { measured: idle.join(', '), target: '0' },
  };
}
