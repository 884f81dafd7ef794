import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { Notices } from '../../src/systems/notices.ts';
import { workerPool } from '../../src/systems/worker/pool.ts';

const STAYING = new AbortController().signal;

/** A pool whose workers answer each job with its name, or as `act` has it. */
function poolThat(act: (job: string) => unknown) {
  vi.stubGlobal('isSecureContext', false);
  vi.stubGlobal('Worker', function () {
    const { port1, port2 } = new MessageChannel();
    expose({ run: async (job: string) => ({ answer: (await act(job)) ?? job }) }, port2);
    port1.start();
    return port1;
  });
  const notices = new Notices();
  const { run } = workerPool(notices);
  return { notices, run: (job: string) => Reflect.apply(run, undefined, [STAYING, job]) };
}

afterEach(() => vi.unstubAllGlobals());

test('a hint waits for no generator and no review', async () => {
  const slow = ['openDoor', 'generateBuried', 'par', 'risksTaken'];
  const { run } = poolThat((job) => (slow.includes(job) ? new Promise(() => {}) : undefined));
  slow.forEach(run);
  expect(await Promise.all(['buriedHint', 'findHint'].map(run))).toEqual(['buriedHint', 'findHint']);
});

test('a job that throws is logged with its cause, and the player is told', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { run, notices } = poolThat(() => Promise.reject(new RangeError('out of memory')));
  expect([await run('mineOdds'), notices.shown.value]).toEqual([undefined, ['solverStopped']]);
  expect(String(log.mock.calls)).toMatch(/mineOdds.*out of memory/);
});
