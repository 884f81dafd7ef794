import { describe, expect, test } from 'vitest';
import { openFile } from '../../../src/core/formats/open.ts';
import { writeMove } from '../../../src/core/minesweeper/moves.ts';
import { BOARD, REPLAYS, avf, bytes, evf, rawvf, rmv, text } from './files.ts';

function replayOf(bytes: Uint8Array) {
  const opened = openFile(bytes);
  if (opened.kind !== 'replay') throw new Error(`Opened as a ${opened.kind}`);
  return { ...opened, moves: opened.turns.map(({ move, time }) => `${writeMove(move)}@${time}`).join(' ') };
}

/** Plays mouse actions such as `lc01`, a kind, a row and a column, 100 ms apart. */
function played(actions: string, headers = '') {
  const events = actions
    .split(' ')
    .map((word, i): [number, string, number, number] => [i * 100, word.slice(0, 2), +word[2], +word[3]]);
  return replayOf(text(rawvf(events, headers)));
}

const GAME = 'r0,1@0 f0,0@200 c0,1@400 r1,3@1500';

test.each(Object.entries(REPLAYS))('%s gives the game, and not its player', (name, bytes) => {
  const replay = replayOf(bytes);
  expect(replay).toMatchObject({ board: BOARD, moves: GAME, clicks: 4, time: 1500, outcome: 'won' });
  expect(replay.format).toBe(name.split(' ')[0]);
  expect(JSON.stringify(replay)).not.toContain('Somebody');
});

test.each(Object.entries(REPLAYS).filter(([name]) => name !== 'rawvf'))(
  '%s cut short says where',
  (name, bytes) => {
    for (let length = 22; length < bytes.length; length++) {
      const message = `Byte ${length}: the ${name.slice(0, 3).toUpperCase()} file is cut short`;
      expect(() => openFile(bytes.subarray(0, length))).toThrow(message);
    }
  },
);

describe('the mouse', () => {
  test('reveals where the left button comes up, and loses on a mine', () => {
    expect(played('lc00 lr11 lc00 lr00 lc13 lr13')).toMatchObject({
      moves: 'r1,1@0 r0,0@200',
      outcome: 'lost',
      time: 200,
      clicks: 2,
    });
  });

  test('marks nothing while the left button is down, and reveals nothing after a chord', () => {
    expect(played('lc11 rc11 rr11 lr11').moves).toBe('');
    expect(played('lc11 rc11 lr11 rr11 lc11 lr11').moves).toBe('r1,1@0');
  });

  test.each(['mc10 mr10', 'sc10 lr10', 'rc10 lc10 lr10 rr10', 'lc10 rc10 rr10 lr10'])(
    'chords with %s',
    (chord) => {
      const { turns, clicks, refused } = played(`lc10 lr10 rc00 rr00 ${chord}`);
      expect(turns.map(({ move }) => move.kind)).toEqual(['reveal', 'flag', 'chord']);
      expect([clicks, refused]).toEqual([3, { left: 0, right: 0, chord: 0 }]);
    },
  );

  test('chords with a left click on a number only when SuperClick is on', () => {
    const actions = 'lc10 lr10 rc00 rr00 lc10 lr10';
    expect(played(actions, 'SuperClick: On\n')).toMatchObject({
      moves: 'r1,0@0 f0,0@100 c1,0@400',
      clicks: 3,
    });
    expect(played(actions, 'SuperClick: Off\n').moves).toBe('r1,0@0 f0,0@100');
  });

  test('counts wasted clicks, but keeps no move for them or for those off the board', () => {
    expect(played('lc11 lr11 lc11 lr11 rc11 rr11 mc11 mr11 lc19 lr19 rc90')).toMatchObject({
      moves: 'r1,1@0',
      clicks: 4,
      refused: { left: 1, right: 1, chord: 1 },
      outcome: 'unfinished',
      time: 900,
    });
  });

  test('sets more flags than mines, before the clock starts', () => {
    expect(played('rc00 rr00 rc01 rr01 rc02 rr02 lc11 lr11').moves).toBe('f0,0@0 f0,1@0 f0,2@0 r1,1@0');
  });

  test('cycles through a question mark only while they are on', () => {
    const kinds = (actions: string, headers?: string) =>
      played(actions, headers).turns.map(({ move }) => move.kind);
    expect(kinds('rc00 rc00 rc00')).toEqual(['flag', 'unmark', 'flag']);
    expect(kinds('rc00 rc00 rc00', 'Marks: On\n')).toEqual(['flag', 'question', 'unmark']);
    expect(kinds('rc00 rc00', 'QuestionMarks: on\n')).toEqual(['flag', 'question']);
    expect(kinds('rc00 mt00 rc00')).toEqual(['flag', 'question']);
  });
});

test('AVF says whether question marks are on', () => {
  const twice: [number, string, number, number][] = [
    [0, 'rc', 0, 0],
    [10, 'rc', 0, 0],
  ];
  expect(replayOf(avf({ questionMarks: true, events: twice })).moves).toBe('f0,0@0 q0,0@0');
});

test('RMV has flags that were set beforehand', () => {
  expect(replayOf(rmv(2, [3, 0])).moves).toBe(`f0,3@0 ${GAME}`);
  expect(() => openFile(rmv(2, [4, 0]))).toThrow('RMV file is damaged');
});

test('EVF may only say that a button changed', () => {
  expect(replayOf(evf(3, { codes: { lc: 10, lr: 10, rc: 11, rr: 11 } })).moves).toBe(GAME);
});

test("EVF's cell and metric events are skipped, but their time passes", () => {
  const between = bytes(111, 1, [1, 1], 200, 1, [39, 16], Array(8).fill(3), 201, 1, [39, 17], text('a\0'));
  expect(replayOf(evf(4, { between })).moves).toBe('r0,1@0 f0,0@206 c0,1@412 r1,3@1521');
  expect(() => openFile(evf(4, { between: bytes(150, 0) }))).toThrow('event of an unknown kind');
});

test('other rules and other versions are refused', () => {
  expect(() => openFile(rmv(2, [], 11))).toThrow('RMV replay was played under other rules');
  expect(replayOf(rmv(2, [], 10)).moves).toBe(GAME);
  expect(() => openFile(evf(4, { mode: 11 }))).toThrow('other rules');
  expect(() => openFile(evf(3).with(0, 2))).toThrow('EVF version 2');
  expect(() => openFile(rmv(2).with(5, 3))).toThrow('RMV version 3');
});

describe('RAWVF', () => {
  test.each([
    ['Mines: 2\n', ''],
    ['Board:\n*00*\n0000\n', '*00*\n0000\nEvents:\n'],
  ])('may have %j changed to %j', (from, to) => {
    expect(replayOf(text(rawvf().replace(from, to)))).toMatchObject({ board: BOARD, moves: GAME });
  });

  test("may have a player's name that is not UTF-8", () => {
    expect(replayOf(bytes(text('Nick: '), 0xf6, 0xfc, 10, text(rawvf()))).moves).toBe(GAME);
  });

  test('may have cell numbers, other lines, and a clock that starts early and steps back', () => {
    const events = [
      'Events:',
      '-0.50 lc 2 1 (21 5)',
      '-0.25 lr 2 1 (21 5)',
      'number1 2 1',
      '',
      '1,00 rc (5 5)',
      '0.90 rc (5 5)',
    ];
    expect(replayOf(text(rawvf([]) + events.join('\r\n'))).moves).toBe('r0,1@0 f0,0@1250 u0,0@1250');
  });

  test.each([
    ['Width: 4', 'Width: 400', 'Line 2: “Width” must be a whole number from 1 to 255'],
    ['Height: 2\n', '', 'Line 4: the RAWVF replay has had no “Height:” line'],
    ['Board:', 'SuperFlag: On\nBoard:', 'other rules (mode SuperFlag)'],
    ['Mines: 2', 'Mines: 3', 'Line 5: the board has 2 mines'],
    ['0000', '000', 'Line 7:'],
    ['0000', '0000\n0000', 'Line 8:'],
    ['(53 21)', '(53', 'Line 15: “1.4 lc (53” is not a RAWVF event'],
  ])('with %j changed to %j names the line', (from, to, message) => {
    expect(() => openFile(text(rawvf().replace(from, to)))).toThrow(message);
  });
});
