import { describe, expect, test } from 'vitest';
import { command, file } from './command.ts';

const maze = async (level: string, lines: string, ...options: string[]) => {
  const { status, out, err } = await command(
    ['maze', file('level.txt', level), '--seed', '0', ...options],
    lines,
  );
  expect([status, err]).toEqual([0, '']);
  return out;
};
const lastLine = (out: string) => out.trimEnd().split('\n').at(-1);
const times = (out: string, text: string) => out.split(text).length - 1;

describe('the maze', () => {
  test('shows the board, the figures and the open moves each turn', async () => {
    expect(await maze('BR#\n.!E', 'd\n')).toContain(
      [
        '    0  1  2',
        ' 0  B  @  #',
        ' 1  .  !  E',
        '',
        'Steps: 1   Position: 0,1   Bag: R 1  F 0  H 0  T 0   Shuffle in: 4',
        'Open moves: a left   s down (mine)   d right (breaks the wall)',
        'You pick up a mallet (R): it breaks one wall.',
      ].join('\n'),
    );
  });

  test('counts one step in the singular', async () => {
    expect(lastLine(await maze('BE.', 'd\n'))).toBe('You won in 1 step!');
  });

  test('takes several moves a line, in either case, and ends with the win', async () => {
    expect(lastLine(await maze('B..\n..E', 'nonsense\n\nD\r\ndSaa\nw\n'))).toBe('You won in 3 steps!');
    expect(lastLine(await maze('B.E', 'dd', '--lang', 'tr'))).toBe('2 adımda kazandın!');
  });

  test('asks for the F until it is typed, and goes on with the line', async () => {
    const out = await maze('BF!.E', 'dddd\nd\nno\nF\n');
    expect([times(out, 'Type F'), lastLine(out)]).toEqual([3, 'You won in 4 steps!']);
  });

  test.each(['+t 0 4', '+T0,4', '+\nt\n0\n4', '+ t\n0 4', '+t 0 2\nx\n9 9\n0 4', '+t\nc\nt0,4'])(
    'teleports with %j',
    async (lines) => expect(lastLine(await maze('BT#.E', `d\n${lines}\n`))).toContain('You won in 2 steps!'),
  );

  test('keeps to the range that --teleport gives', async () => {
    expect(await maze('BT#.E', 'd\n+t 0 4\n', '--teleport', '2')).toContain('the teleport range is 2');
  });

  test('answers each choice of the bonus menu', async () => {
    const out = await maze('BRH.E', '+h\ndd\n+r\n+x\n+\nH\ndd\n');
    for (const text of ['no heart in the bag', 'A mallet swings', '“x” is not a bonus', 'in 2 steps']) {
      expect(out).toContain(text);
    }
  });

  test.each(['', '+\n', '+t\n', '+t 0\n', 'd\n'])('ends at exit after %j', async (lines) => {
    expect(await maze('BTF!.E', `dd\n${lines}EXIT\nf\n0 5\nddd\nf\n`)).not.toContain('won');
  });

  test('shows counts in place of hidden mines', async () => {
    expect(await maze('mines: hidden\nB!#\n..E', '')).toContain(' 0  @1 .  #1\n 1  .  .  E');
  });

  test('is Classic by default, and in colour only on a terminal', async () => {
    const { out } = await command('maze --seed 5');
    expect(out).toContain('Classic maze, seed 5');
    expect(out).not.toContain('\x1b');
    expect((await command('maze', '', {}, true)).out).toContain('\x1b[');
    expect((await command('maze', '', { NO_COLOR: '1' }, true)).out).not.toContain('\x1b');
  });

  test("prints a level's name as text", async () => {
    const out = await maze('name: \x1b[2J<b>{{seed}} $t(maze.won)\nB.E', '');
    expect(out).toContain('\ufffd[2J<b>{{seed}} $t(maze.won), seed 0');
  });

  test('numbers the columns of a wide level downwards', async () => {
    expect(await maze(`B${'.'.repeat(29)}E`, '')).toContain(
      ' 1 1 2 2 2 2 2 2 2 2 2 2 3\n   0 1 2 3 4 5 6 7 8 9 0 1',
    );
  });
});

describe('Text Minesweeper', () => {
  const mines = async (lines: string) => (await command(['mines', file('board.txt', '*.\n..')], lines)).out;

  test('takes a point on one line or two, and is won by the last safe cell', async () => {
    expect(lastLine(await mines('0 1\n1\n0\n1,1\n'))).toContain('You won');
  });

  test('asks again after a bad point, and is lost on a mine', async () => {
    const out = await mines('1 1\n1 1\n2 0\n-1\n0\nx\n1.5 0\n1 1 1\n0 0\n');
    const complaints = ['already picked', 'off the board', 'not a whole number', 'too many'];
    expect(complaints.map((text) => times(out, text))).toEqual([1, 2, 2, 1]);
    expect(out).toContain(' 0  *  -\n 1  -  1');
    expect(lastLine(out)).toContain('You lost');
  });

  test('asks for the size until it gets one', async () => {
    const { status, out } = await command('mines', '0 5\nabc\n4\n3\n');
    expect(out).toContain('not 0 × 5');
    expect(out).toContain('4 × 3 with 3 mines');
    expect(status).toBe(0);
  });

  test('gives one game for one seed', async () => {
    const game = async (seed: number) =>
      (await command(`mines --rows 4 --cols 4 --seed ${seed}`, '0 0\n1 1\n2 2\n3 3\n')).out.replace(
        /seed \d+/,
        '',
      );
    expect(await game(1)).toBe(await game(1));
    expect(await game(1)).not.toBe(await game(2));
  });
});
