import { GRADES, type Grade } from '../grade.ts';
import { type Cell, cellAt, parsePoint, pointOf } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';
import { parseSeed } from '../random.ts';
import { readTextGrid } from '../text-grid.ts';
import { type Field, type Safe, checkField } from './board.ts';
import { writeBoard } from './notation.ts';

export interface MinesSetup extends Field {
  /** The mines of a board that is already laid. Without them, the first reveal lays them by the seed. */
  readonly mineCells?: readonly Cell[];
  readonly seed?: number;
  readonly safe?: Safe;
  /** The reveal that the board was laid for. */
  readonly start?: Cell;
  readonly noGuess?: boolean;
  /** Of a no-guess board. One without a grade may need any reasoning. */
  readonly grade?: Grade;
  /** Other programs allow more flags than mines. */
  readonly freeFlags?: boolean;
}

/** Whether a board may need a guess, and if not, how hard it is. */
export type Guessing = Pick<MinesSetup, 'noGuess' | 'grade'>;

/** The start of a laid board. A link can name a mine as its start, and that is no promise. */
export function markedStart({ start, mineCells }: MinesSetup): Cell | undefined {
  return start !== undefined && mineCells && !mineCells.includes(start) ? start : undefined;
}

/** A board text with headers. A board that is not laid yet has no `*`. */
export function writeSetup(setup: MinesSetup): string {
  const headers = [
    `mines: ${setup.mines}`,
    setup.seed !== undefined && `seed: ${setup.seed}`,
    setup.safe && `safe: ${setup.safe}`,
    setup.start !== undefined && `start: ${pointOf(setup, setup.start).join(',')}`,
    setup.noGuess && 'guess: never',
    setup.grade && `grade: ${setup.grade}`,
    setup.freeFlags && 'flags: free',
  ];
  return [...headers.filter(Boolean), writeBoard({ ...setup, mineCells: setup.mineCells ?? [] })].join('\n');
}

export function parseSetup(text: string): MinesSetup {
  const parsed = readTextGrid(text, {
    signs: '*.',
    headers: ['mines', 'seed', 'safe', 'start', 'guess', 'grade', 'flags'],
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
    grade: GRADES.find((grade) => grade === header('grade')),
    freeFlags: header('flags') === 'free',
  };
}
