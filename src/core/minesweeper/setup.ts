import { type Cell, cellAt, parsePoint, pointOf } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';
import { parseSeed } from '../random.ts';
import { readTextGrid } from '../text-grid.ts';
import { type Field, type Safe, checkField, writeBoard } from './board.ts';

export interface MinesSetup extends Field {
  /** The mines of a board that is already laid. Without them, the first reveal lays them by the seed. */
  readonly mineCells?: readonly Cell[];
  readonly seed?: number;
  readonly safe?: Safe;
  /** The reveal that the board was laid for. */
  readonly start?: Cell;
  readonly noGuess?: boolean;
  /** Other programs allow more flags than mines. */
  readonly freeFlags?: boolean;
}

/** A board text with headers. A board that is not laid yet has no `*`. */
export function writeSetup(setup: MinesSetup): string {
  const headers = [
    `mines: ${setup.mines}`,
    setup.seed !== undefined && `seed: ${setup.seed}`,
    setup.safe && `safe: ${setup.safe}`,
    setup.start !== undefined && `start: ${pointOf(setup, setup.start).join(',')}`,
    setup.noGuess && 'guess: never',
    setup.freeFlags && 'flags: free',
  ];
  return [...headers.filter(Boolean), writeBoard({ ...setup, mineCells: setup.mineCells ?? [] })].join('\n');
}

export function parseSetup(text: string): MinesSetup {
  const parsed = readTextGrid(text, {
    signs: '*.',
    headers: ['mines', 'seed', 'safe', 'start', 'guess', 'flags'],
  });
  const header = (name: string): string | undefined => parsed.headers.get(name)?.text;
  const [mines = '', seed, start] = ['mines', 'seed', 'start'].map(header);
  const mineCells = [...parsed.signs.matchAll(/\*/g)].map((match) => match.index);
  const field = { rows: parsed.rows, cols: parsed.cols, mines: Number(mines) };
  const laid = mineCells.length === field.mines;
  if (!/^\d+$/.test(mines) || (!laid && mineCells.length > 0))
    throw new Problem('brokenFile', { where: excerpt(`mines: ${mines}`) });
  checkField(field);
  return {
    ...field,
    mineCells: laid ? mineCells : undefined,
    seed: seed === undefined ? undefined : parseSeed(seed),
    safe: (['area', 'cell'] as const).find((safe) => safe === header('safe')),
    start: start === undefined ? undefined : cellAt(field, parsePoint(field, start)),
    noGuess: header('guess') === 'never',
    freeFlags: header('flags') === 'free',
  };
}
