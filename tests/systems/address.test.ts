import { expect, test } from 'vitest';
import { address, chatProof, parseAddress } from '../../src/systems/address.ts';

test.each([
  'mines: buried\nB..E\n.!..\n....',
  'B.E\n..!',
  '*..\n..*',
  'mines: 1\n1-\n--',
  "name: (it's) ~\nB.E",
])('a chat leaves the link to %j whole', (level) => {
  const link = chatProof(address('maze', { level }));
  expect(link).toMatch(/^[^*!'()~]*[\dA-Z]$/);
  expect(parseAddress(link).params.get('level')).toBe(level);
});
