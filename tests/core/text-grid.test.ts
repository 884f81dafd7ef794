import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLevel, writeLevel } from '../../src/core/maze/level.ts';
import { parsePosition } from '../../src/core/minesweeper/notation.ts';
import { printable } from '../../src/core/problem.ts';
import { readTextGrid } from '../../src/core/text-grid.ts';
import { MAX_TEXT } from '../../src/core/text/paste.ts';

const ROWS = 'B.#..\n.R#!.\n.H..E';
const HEADERS = 'name: First light\nseed: 7\n';
const TEXT = HEADERS + ROWS;
const withCells = (separator: string) => ROWS.replace(/(?<=.)(?=.)/g, separator);
const arrays = ([open, close]: string, separator: string) =>
  ROWS.split('\n')
    .map((row) => `${open}'${[...row].join("', '")}'${close}`)
    .join(separator);

describe('a level reads the same', () => {
  test.each(
    Object.entries({
      'with Windows line ends and a byte order mark': `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      'with blank lines and an indent': TEXT.replaceAll('\n', '\n\n  '),
      'in lower case': `name: First light\nseed: 7\n${ROWS.toLowerCase()}`,
      'with spaces between cells': `NAME : First light\nSeed=7\n${withCells(' ')}`,
      'with tabs': `name\tFirst light\t\t\nseed\t7\t\t\n${withCells('\t')}`,
      'from a spreadsheet': `name: First light,,,,\nseed: 7,,,,\n,,,,\n${withCells(',')}`,
      'from a spreadsheet with an empty first column': `;name;First light\n;seed;7\n${withCells(';').replace(/^/gm, ';')}`,
      'with every cell quoted': `"name","First light",""\n"seed: 7","",""\n${withCells('","').replace(/^|$/gm, '"')}`,
      'with a setting that lacks its colon': `name: First light\nseed 7\n${ROWS}`,
      'with words around its fence': `...\nTry this: \`\`\`Java\n${TEXT}\n\`\`\` gl hf\n:)`,
      'with its fence on its own lines': `\`\`\`${TEXT}\`\`\``,
      'with words below it': `${TEXT}\nHave fun!`,
      'with a stray space': TEXT.replace('B.', 'B .'),
      'as a Markdown table': `${HEADERS}${withCells(' | ').replace(/^|$/gm, '|').replace('\n', '\n|:-|---|-|-|-|\n')}`,
      'as a Java array': `${HEADERS}int rows = 3;\nchar[][] level = new char[3][5] {\n${arrays('{}', ', // a row\n')}\n};`,
      'as an array on one line': `${HEADERS}level = [${arrays('[]', ', ')}]`,
      'as an array with a cell a line': `${HEADERS}[${arrays('[]', ',').replaceAll(',', ',\n')}]`,
      'as an array of strings': `${HEADERS}String[] level = {${ROWS.replace(/.+/g, '"$&",')}};`,
      'from a chat': `\`\`\`text\n${TEXT}\n\`\`\``,
    }),
  )('%s', (_, text) => {
    expect(parseLevel(text)).toEqual(parseLevel(TEXT));
  });
});

test.each([
  'My level',
  'Level 1',
  'Title',
  'Hard',
  'The Reef',
  '# Maze',
  'Bölüm 1',
  '2027-01-31',
  'Mines',
  'By: Jane Doe',
  'From https://example.invalid/?level=3',
  'Hidden, 2 ways out',
  '[a, b] maze',
  'Hidden valley 3',
  'Watch out for the mines',
  'Maze [a, b]',
])('“%s” above the rows is a title', (title) => {
  expect(parseLevel(`${title}\n${ROWS}`)).toEqual(parseLevel(ROWS));
});

test.each(['X....', 'XXXXX', 'xx.xx', '?????', '..', 'RFH', '...x', 'HfooT', 'xy..z'])(
  'the faulty first or last row “%s” is not dropped',
  (row) => {
    expect(() => parseLevel(`${row}\n${ROWS}`)).toThrow(/line 1/i);
    expect(() => parseLevel(`${ROWS}\n${row}`)).toThrow('Line 4');
  },
);

test.each([
  'sed: 7',
  'sed,7',
  'sed, 7',
  '**mines:** buried',
  'mines burried',
  'Buried mines',
  'mayınlar: gizli',
  'mayınlar: "gizli"',
  'whel: 1,2 3,4',
  'int seed = 7;',
  '# seed: 7',
  'teleport range: 4',
  'mine = hidden',
  'hidden: true',
  'Hidden mines = yes',
  'teleport range: 3 cells',
  'teleport 3 cells',
  'telport: 3 cells',
])('the setting “%s” is not dropped', (line) => {
  expect(() => parseLevel(`${line}\n${ROWS}`)).toThrow('Line 1');
  expect(() => parseLevel(`\`\`\`\n${ROWS}\n\`\`\`\n${line}`)).toThrow('Line 6');
  expect(() => parseLevel(`${line}\n["B.!", "..E"]`)).toThrow('Line 1');
});

test.each([
  ['#####\n#B  #\n### #\n#E  #\n#####', /Line 2: .* Write floor as a dot/],
  ['B  .E\n#  .#', /Line 1: .* Write floor as a dot/],
  ['B   . E\n# .   #', /Line 1: .* Write floor as a dot/],
  ["{\n{'B', '.', '#'},\n{'#', ' ', 'E'}}", 'Line 3: a cell is empty'],
  ['B|.E\n.|..\n..|.', 'Line 1: “|” stands where a cell could be'],
  ["{{'B', '.'},\n{WALL, 'E'}}", 'Line 2: “W” is not a sign'],
  ['```\nB.E\n```\n```\n...\n```', 'Line 4: a second board'],
  ['Free\nB..E', 'Line 1: this could be a row, or part of a title'],
  ['load(["B.!", "..E"], mines = BURIED)', 'is not a header'],
  ['.#.\n```\nB.E\n```', 'Line 1: a second board'],
])('%j could be another level, and is refused', (text, message) => {
  expect(() => parseLevel(text)).toThrow(message);
});

test.each(['mines: "buried"\nseed: 7;', '"mines": "buried",\n"seed": 7,'])(
  '%j is read above an array',
  (headers) => {
    expect(parseLevel(`${headers}\n["B.!", "..E"]`)).toEqual(parseLevel('mines: buried\nseed: 7\nB.!\n..E'));
  },
);

test.each([
  'wheel: 1,2 3,4',
  'Wheel 1, 2  3, 4',
  'wheel: 1;2 3;4;;',
  'wheel\t1,2\t3,4',
  '"wheel: 1,2 3,4",,',
  '"wheel: 1","2 3","4",""',
])('the list %j may repeat', (list) => {
  const { lists } = readTextGrid(`${list}\nvein: 0,0\n\n${list}\n..`, {
    signs: '.',
    headers: [],
    lists: ['wheel', 'vein'],
  });
  expect(lists).toEqual([
    { line: 1, name: 'wheel', text: '1,2 3,4' },
    { line: 2, name: 'vein', text: '0,0' },
    { line: 4, name: 'wheel', text: '1,2 3,4' },
  ]);
});

test("a Markdown table's rule is not read as covered cells", () => {
  expect(() => parsePosition('mines: 1\n| 1 | - |\n|-|-|\n| - | - |')).toThrow(/Line 3: .* Markdown/);
  expect(parsePosition('mines: 1\n| 1 | - |\n| - | - |')).toEqual(parsePosition('mines: 1\n1-\n--'));
});

test('a fault is reported with the line that an editor shows', () => {
  expect(() => parseLevel('Title\n\nB..\r\n.E')).toThrow('Line 4: this row has 2 cells');
  expect(() => parseLevel('seed: 1\nseed: 2\nB.E')).toThrow('Line 2: the header “seed” is given twice');
  expect(() => parseLevel('B,.,#\n#,,.,E')).toThrow('Line 2: a cell is empty');
});

test('limits are held', () => {
  expect(() => parseLevel(`BE${'.'.repeat(254)}`)).toThrow('at most 255 columns');
  expect(() => parseLevel(`B\nE${'\n.'.repeat(254)}`)).toThrow('Line 256: a board has at most 255 rows');
  expect(() => parseLevel('Hello\n'.repeat(70_001))).toThrow('at most 255 rows');
  expect(() => parseLevel(' '.repeat(MAX_TEXT + 1))).toThrow('too long');
});

test("a word processor's dots and dashes are taken back", () => {
  expect(parseLevel('B…E').signs).toBe('B...E');
  expect(parsePosition('mines: 1\n1 –\n– –')).toEqual(parsePosition('mines: 1\n1-\n--'));
});

test('any name survives being written and read', () => {
  const awkward = fc.string({
    unit: fc.constantFrom(...'",;:=| 7aB.#\u2028`[]', '```', "['.',"),
    maxLength: 8,
  });
  const names = fc.oneof(awkward, fc.string({ unit: 'binary' })).map((name) => printable(name).trim());
  fc.assert(
    fc.property(names, (name) => {
      const level = { ...parseLevel(ROWS), name: name || undefined };
      expect(parseLevel(writeLevel(level))).toEqual(level);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
