import { type Rows, type Sample, type Visit, cycle, ms, quantile, sample, times } from './probe.ts';

const ROUNDS = 4;
const KEYS_A_ROUND = 40;

/** The least that a page can do for a key: clear a full-window canvas and move one square. */
const BARE_PAGE = `<body style="margin:0;overflow:hidden"><canvas width="1280" height="720"></canvas><script>
  const context = document.querySelector('canvas').getContext('2d');
  let x = 0;
  addEventListener('keydown', () => requestAnimationFrame(() => {
    context.clearRect(0, 0, 1280, 720);
    context.fillRect((x += 30) % 1200, 300, 30, 30);
  }));
</script>`;

export async function keys(visit: Visit): Promise<Rows> {
  const [bare, expert, classic] = [await visit(), await visit(), await visit()];
  await bare.page.route('**/bare', (route) => route.fulfill({ contentType: 'text/html', body: BARE_PAGE }));
  await bare.page.goto('./bare');
  await expert.open('#/mines?level=expert&seed=3');
  await expert.press('Space');
  await classic.open('#/maze?seed=1');
  await classic.page.waitForSelector('[data-testid=par]:not(:has(button))');

  // The three take turns, so that a busy moment of the machine falls on all alike.
  const plays = [
    { name: 'bare canvas page', game: bare, keys: 'd', samples: [] as Sample[] },
    { name: 'Expert', game: expert, keys: 's s s f f w w w', samples: [] as Sample[] },
    {
      name: 'Classic, 2 keys a second',
      game: classic,
      keys: 's s s s w w w w',
      gap: 520,
      samples: [] as Sample[],
    },
    { name: 'Classic, 8 keys a second', game: classic, keys: 's s s s w w w w', samples: [] as Sample[] },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const play of plays)
      play.samples.push(...(await sample(play.game, cycle(play.keys, KEYS_A_ROUND), play.gap)));
  }
  const rows: Rows = {};
  for (const [until, field] of [
    ['painted frame', 'latency'],
    ['next refresh', 'shown'],
  ] as const) {
    const p95 = plays.map(({ samples }) =>
      quantile(
        samples.map((each) => each[field]),
        0.95,
      ),
    );
    plays.forEach(({ name }, index) => {
      rows[`key to ${until}, p95: ${name}`] =
        index === 0
          ? { measured: ms(p95[0]), target: '' }
          : { measured: times(p95[index], p95[0]), target: '1.5×, aim 33 ms' };
    });
  }

  const idle = [];
  for (const { page } of [expert, classic]) {
    await page.waitForTimeout(1200);
    await page.evaluate('draws = 0');
    await page.waitForTimeout(2000);
    idle.push(await page.evaluate('draws'));
  }
  return {
    ...rows,
    'frames in 2 s at rest: Expert, Classic': { measured: idle.join(', '), target: '0' },
  };
}
