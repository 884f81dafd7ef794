// A long run plays BENCH_GAMES games a level (100,000) on BENCH_THREADS worker threads (one a core).
import { run as coach } from './mines/coach.ts';
import { speed } from './mines/speed.ts';
import { winRates } from './mines/win-rates.ts';

export async function run({ long }: { long: boolean }): Promise<void> {
  await winRates(long);
  speed(long);
  coach({ long });
}
