import { expect, test, vi } from 'vitest';
import { writeJson } from '../../src/core/formats/envelope.ts';
import { REPLAY } from '../../src/core/formats/recording.ts';
import { importBatch } from '../../src/play/replay/open-batch.ts';
import { replayAddress } from '../../src/play/replay/link.ts';
import { importFile } from '../../src/play/replay/open-file.ts';
import { Browser, UNWATCHED } from './browser.ts';

test.each([
  ['https://example.invalid/#/daily?day=2027-01-04\n', '#/daily?day=2027-01-04'],
  ['https://example.invalid/game/#/campaign', '#/campaign'],
  ['https://example.invalid/#/game/board-editor?b=21&m=g', '#/mines?board=*.'],
])('the pasted link %j opens %s', async (link, address) => {
  const { services } = await new Browser().open('#/maze');
  expect(await importFile(services, new Blob([link]))).toEqual({ address });
});

const pacing = (moves: string) =>
  ({
    rules: 'maze/1',
    setup: 'B.E',
    moves: [...moves],
    times: [],
    time: 0,
    clicks: 0,
    assisted: false,
  }) as const;
const fileOf = (moves: string) => new File([writeJson(REPLAY, pacing(moves))], 'replay.json');

/** Services on which each move takes 10 ms. */
async function slowServices() {
  const { services } = await new Browser().open();
  let uptime = 0;
  const after = vi.fn((_, act) => void setImmediate(act));
  return { ...services, clock: { ...services.clock, uptime: () => (uptime += 10), after } };
}

test('a slow replay is checked in slices, and handed on as it was played', async () => {
  const services = await slowServices();
  const shares: number[] = [];
  const task = { ...UNWATCHED, report: (share) => shares.push(share) };
  const { address, replay } = await importFile(services, fileOf('dadadadadd'), undefined, task);
  expect(shares).toEqual([0.3, 0.7]);
  expect(services.clock.after).toHaveBeenCalledTimes(2);
  expect([address, replay.history.game.status]).toEqual([`#/replay?id=${replay.id}`, 'won']);
});

test('a replay that is given up, or that goes wrong late, is not stored', async () => {
  const services = await slowServices();
  const bad = fileOf('dadadadaa');
  await expect(importFile(services, bad, undefined, UNWATCHED)).rejects.toMatchObject({
    code: 'movesDoNotFit',
    details: { move: 9 },
  });
  const good = fileOf('dadadadadd');
  for (const open of [
    (task) => importFile(services, good, undefined, task),
    (task) => importBatch(services, [good, bad], task),
  ]) {
    const running = new AbortController();
    const task = { cancel: running.signal, report: (share) => share > 0 && running.abort('given up') };
    await expect(open(task)).rejects.toBe('given up');
  }
  expect(await services.archive.summaries()).toEqual([]);
});

test('a replay of more moves than a link has characters is not packed', async () => {
  expect(await replayAddress(pacing('da'.repeat(4000)))).toMatch(/^#\/replay\?data=/);
  expect(await replayAddress(pacing('da'.repeat(4001)))).toBeUndefined();
});
