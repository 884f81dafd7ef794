import { sha256 } from '@noble/hashes/sha2';
import { base58xmr } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, laterOf, rankOf, ranked } from '../../../src/core/challenge/challenge.ts';
import { readChallenge, roundTimes, writeChallenge } from '../../../src/core/challenge/link.ts';
import { Problem } from '../../../src/core/problem.ts';

const walk = fc.record({ moves: fc.array(fc.constantFrom('w', 'a', 's', 'd', 'h', 'e', 't12,254', '1')) });
const clicks = fc
  .array(fc.tuple(fc.constantFrom(...'rcfqu'), fc.nat(254), fc.nat(254), fc.nat(10_000_000)), {
    minLength: 1,
  })
  .map((all) => ({
    moves: all.map(([kind, row, col]) => `${kind}${row},${col}`),
    times: roundTimes(all.map((click) => click[3]).sort((a, b) => a - b)),
  }));
const finisher = fc.record(
  {
    player: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    name: fc.string({ unit: 'binary' }).map(cleanName),
    turn: fc.nat(3),
    helped: fc.boolean(),
    firstTry: fc.boolean(),
    result: fc.record(
      {
        won: fc.boolean(),
        gems: fc.integer({ min: -9, max: 9 }),
        time: fc.nat(),
        pace: fc.array(fc.integer()),
      },
      { requiredKeys: ['won', 'pace'] },
    ),
    game: fc.oneof(walk, clicks),
  },
  { requiredKeys: ['player', 'name', 'turn', 'helped', 'firstTry', 'result'] },
);
const challenge = fc.record({
  address: fc.string({ unit: 'grapheme' }).map((text) => `#/maze?level=${encodeURIComponent(text)}`),
  board: fc.nat(2 ** 24),
  players: fc.uniqueArray(finisher, { minLength: 1, maxLength: 8, selector: ({ player }) => player }),
});

const ADA = {
  player: 1,
  name: 'Ada',
  turn: 1,
  helped: false,
  firstTry: true,
  result: { won: true, steps: 3, pace: [] },
  game: { moves: ['d', 'd', 'd'] },
};
const DATA = writeChallenge({ address: '#/maze?seed=1', board: 5, players: [ADA] }, 2000);

function problemOf(data: string) {
  try {
    readChallenge(data);
  } catch (error) {
    if (error instanceof Problem) return error.code;
    throw error;
  }
}

/** A link whose checksum is right, whatever it holds. */
function sealed(version: number, body: Uint8Array) {
  const text = base58xmr.encode(body);
  const length = 11 + text.length;
  const sum = sha256(Uint8Array.of(version, ...body)).slice(0, 4);
  return base58xmr.encode(Uint8Array.of(version, 0, length >> 8, length & 255, ...sum)) + text;
}

test('a link is letters and digits, and gives back the moves where it has them and the result where not', () => {
  fc.assert(
    fc.property(challenge, (sent) => {
      const data = writeChallenge(sent, Infinity);
      expect(data).toMatch(/^[a-z\d]+$/i);
      const players = sent.players.map(({ game, result, ...rest }) => ({
        ...rest,
        ...(game ? { game } : { result }),
      }));
      expect(readChallenge(data)).toEqual({ ...sent, players });
    }),
  );
});

test('where room is short, the sender keeps their moves first, and then the latest players', () => {
  const players = [1, 3, 4, 2].map((turn) => ({
    ...ADA,
    player: turn,
    turn,
    game: { moves: fc.sample(fc.constantFrom(...'wasd'), { seed: turn, numRuns: 400 }) },
  }));
  const withMoves = (room: number) => {
    const data = writeChallenge({ address: '#/maze?seed=1', board: 5, players }, room);
    expect(data.length).toBeLessThanOrEqual(room);
    return readChallenge(data).players.flatMap((one) => ('game' in one ? one.turn : []));
  };
  expect([150, 280, 420, 560, 700].map(withMoves)).toEqual([[], [1], [1, 4], [1, 3, 4], [1, 3, 4, 2]]);
});

test('a link that is cut anywhere says so, and one with any character changed is refused', () => {
  for (let at = 0; at < DATA.length; at++) {
    expect(problemOf(DATA.slice(0, at))).toBe('challengeCut');
    for (const sign of 'z20-')
      if (sign !== DATA[at])
        expect(problemOf(DATA.slice(0, at) + sign + DATA.slice(at + 1))).toMatch(
          at < 11 ? /^challenge(Altered|Cut)$/ : /^challengeAltered$/,
        );
  }
});

test('a line break in a link, or a full stop after it, does no harm', () => {
  expect(readChallenge(`${DATA.slice(0, 20)}\r\n ${DATA.slice(20)}).`)).toEqual(readChallenge(DATA));
});

test('a later version is told from damage, and any bytes at all get a message', () => {
  expect(problemOf(sealed(2, Uint8Array.of(1, 2, 3)))).toBe('challengeNewer');
  for (const byte of [0, 255])
    expect(problemOf(sealed(1, new Uint8Array(999).fill(byte)))).toBe('challengeAltered');
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 200 }), (body) => {
      expect([undefined, 'challengeAltered']).toContain(problemOf(sealed(1, body)));
    }),
  );
});

test('names keep their script and joiners, and lose what would break a line or turn it round', () => {
  for (const name of ['Çağrı', 'علی\u200cرضا', '美咲', '👩‍👩‍👧', '<b>&amp;']) expect(cleanName(name)).toBe(name);
  expect(cleanName(' A\u202eda\n\u0007B ')).toBe('Ada B');
  expect(cleanName(`a${'😀'.repeat(20)}`)).toBe(`a${'😀'.repeat(11)}`);
});

test('results rank by winning, help, gems, gambles and steps, and equals share a place', () => {
  const results = [
    [false, { won: true, gems: 3, gambles: 1, steps: 90 }],
    [false, { won: true, gems: 2, gambles: 0, steps: 50 }],
    [false, { won: true, gems: 2, gambles: 1, steps: 20 }],
    [false, { won: true, gems: 2, gambles: 1, steps: 20 }],
    [false, { won: true, gems: 2, gambles: 1, steps: 21 }],
    [true, { won: true, gems: 3, gambles: 0, steps: 9 }],
    [false, { won: false, gems: 9 }],
  ];
  const all = results.map(([helped, result], player) => ({ ...ADA, player, helped, result }));
  expect(ranked(all.toReversed())).toEqual(all);
  expect(all.map((one) => rankOf(one, all))).toEqual([1, 2, 3, 3, 5, 6, 7]);
});

test('which of a player’s results stands does not depend on their order', () => {
  fc.assert(
    fc.property(finisher, finisher, finisher, (a, b, c) => {
      expect(laterOf(a, b)).toEqual(laterOf(b, a));
      expect(laterOf(laterOf(a, b), c)).toEqual(laterOf(a, laterOf(b, c)));
    }),
  );
  const { game: _, ...bare } = ADA;
  expect(laterOf(bare, ADA)).toBe(ADA);
});
