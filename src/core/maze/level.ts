import { type Cell, type Size, toRows } from '../grid.ts';
import { Problem, excerpt, printable } from '../problem.ts';
import { MAX_SEED, parseSeed } from '../random.ts';
import { type Line, type TextGrid, readTextGrid } from '../text-grid.ts';
import { readTwists, writeTwists } from './cave/twists.ts';
import { type LevelRules, MINE_KINDS, type MineKind, levelRules } from './level-rules.ts';

export const BONUSES = ['R', 'F', 'H', 'T'] as const;
export type Bonus = (typeof BONUSES)[number];
export type ItemSign = Bonus | '!';
export type Sign = ItemSign | '#' | '.' | 'B' | 'E' | 'G' | 'L';

export const MAX_NAME = 200;

export interface Level extends Size {
  readonly name?: string;
  readonly seed?: number;
  readonly rules: LevelRules;
  /** One sign a cell, in reading order. */
  readonly signs: string;
}

export interface Item {
  /** The item's place in the level's reading order, which it keeps for the whole game. */
  readonly id: number;
  readonly sign: ItemSign;
  readonly cell: Cell;
}

export function parseLevel(text: string): Level {
  const parsed = readTextGrid(text, {
    signs: '#.BE!RFHTGL',
    headers: ['name', 'seed', 'teleport', 'mines'],
    lists: ['wheel', 'vein'],
  });
  checkOne(parsed, 'B');
  checkOne(parsed, 'E');
  if (!parsed.signs.includes('.')) throw new Problem('noFloor');
  const header = <T>(name: string, read: (line: Line) => T): T | undefined => {
    const line = parsed.headers.get(name);
    return line && read(line);
  };
  const mines = header('mines', readMines);
  if (mines !== 'buried') checkNoCave(parsed);
  return {
    rows: parsed.rows,
    cols: parsed.cols,
    signs: parsed.signs,
    name: header('name', readName),
    seed: header('seed', readSeed),
    rules: levelRules({
      teleport: header('teleport', readTeleport),
      mines,
      ...readTwists(parsed, parsed.lists),
    }),
  };
}

export function writeLevel(level: Level): string {
  const { teleport, mines } = level.rules;
  const headers = [
    level.name && `name: ${level.name}`,
    level.seed !== undefined && `seed: ${level.seed}`,
    teleport !== 'anywhere' && `teleport: ${teleport}`,
    mines !== 'visible' && `mines: ${mines}`,
    ...writeTwists(level),
  ];
  return [...headers.filter(Boolean), ...toRows(level, [...level.signs])].join('\n');
}

export function cellsWith({ signs }: Pick<Level, 'signs'>, sign: Sign): Cell[] {
  const cells: Cell[] = [];
  for (let cell = signs.indexOf(sign); cell >= 0; cell = signs.indexOf(sign, cell + 1)) cells.push(cell);
  return cells;
}

export function withSign(signs: string, cell: Cell, sign: string): string {
  return signs.slice(0, cell) + sign + signs.slice(cell + 1);
}

export function parseTeleport(text: string): LevelRules['teleport'] {
  if (text.toLowerCase() === 'anywhere') return 'anywhere';
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Problem('badTeleport', { text: excerpt(text) });
}

/** The level's mines and bonuses where its text puts them. */
export function itemsOf({ signs }: Level): Item[] {
  return [...signs.matchAll(/[!RFHT]/g)].map((match, id) => ({
    id,
    sign: match[0] as ItemSign,
    cell: match.index,
  }));
}

export function isBonus(sign: string): sign is Bonus {
  return BONUSES.includes(sign as Bonus);
}

function checkOne({ signs, cols, rowLines }: TextGrid, sign: 'B' | 'E'): void {
  if (!signs.includes(sign)) throw new Problem(sign === 'B' ? 'noStart' : 'noExit');
  const second = signs.indexOf(sign, signs.indexOf(sign) + 1);
  if (second >= 0) throw new Problem('signTwice', { sign, line: rowLines[Math.floor(second / cols)] });
}

function checkNoCave({ signs, cols, rowLines, lists: [header] }: TextGrid): void {
  if (header) throw new Problem('needsBuriedMines', { line: header.line, what: header.name });
  const found = /[GL]/.exec(signs);
  if (found)
    throw new Problem('needsBuriedMines', { line: rowLines[Math.floor(found.index / cols)], what: found[0] });
}

function readName({ line, text }: Line): string | undefined {
  if (text.length > MAX_NAME) throw new Problem('nameTooLong', { line, max: MAX_NAME });
  return printable(text.replaceAll('\t', ' ')) || undefined;
}

function readSeed({ line, text }: Line): number {
  try {
    return parseSeed(text);
  } catch {
    throw new Problem('badSeedHeader', { line, text: excerpt(text), max: MAX_SEED });
  }
}

function readTeleport({ line, text }: Line): LevelRules['teleport'] {
  try {
    return parseTeleport(text);
  } catch {
    throw new Problem('badTeleportHeader', { line, text: excerpt(text) });
  }
}

function readMines({ line, text }: Line): MineKind {
  const kind = MINE_KINDS.find((name) => name === text.toLowerCase());
  if (!kind) throw new Problem('badMinesHeader', { line, text: excerpt(text) });
  return kind;
}

export function swapped<T extends Level>(level: T, a: Cell, b: Cell): T {
  return { ...level, signs: withSign(withSign(level.signs, a, level.signs[b]), b, level.signs[a]) };
}
