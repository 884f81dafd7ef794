import { expect, test } from 'vitest';
import { importFile } from '../../src/play/replay/open-file.ts';
import { Browser } from './browser.ts';

test.each([
  ['https://example.invalid/#/daily?day=2027-01-04\n', '#/daily?day=2027-01-04'],
  ['https://example.invalid/game/#/campaign', '#/campaign'],
  ['https://example.invalid/#/game/board-editor?b=21&m=g', '#/mines?board=*.'],
])('the pasted link %j opens %s', async (link, address) => {
  const { services } = await new Browser().open('#/maze');
  expect(await importFile(services, new Blob([link]))).toEqual({ address });
});
