// Between a Minesweeper address and its game.
import type { Label } from '../../core/formats/label.ts';
import { GRADES } from '../../core/grade.ts';
import { type Cell, type Size, cellAt, parsePoint } from '../../core/grid.ts';
import {
  type Board,
  type Field,
  LEVELS,
  LEVEL_NAMES,
  checkField,
  fieldOf,
  layMines,
  levelOf,
} from '../../core/minesweeper/board.ts';
import { parseBoard, writeBoard } from '../../core/minesweeper/notation.ts';
import { type MinesSetup, parseSetup } from '../../core/minesweeper/setup.ts';
import { Problem, unlessProblem } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { type Query, address, choice, optional, wholeNumber } from '../../systems/address.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import { newSeed } from '../../systems/ids.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { guessingOf } from '../../systems/storage/settings.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { isDaily, readDay } from '../daily/days.ts';
import { coordinates } from '../text/figures.ts';
import type { BoardFacts } from '../session/credit.ts';
import type { Entry } from '../session/run.ts';
import type { ScreenContext } from '../services.ts';

export type MinesEntry = Entry<MinesSetup>;

export async function readMinesEntry(context: ScreenContext): Promise<MinesEntry> {
  const { params, services, leaving } = context;
  const day = readDay(context, 'mines');
  if (day) return { ...day.entry, setup: await boardOfDay(day.date, context) };
  const startOn = (size: Size): Cell | undefined =>
    optional(params, 'start', (text) => cellAt(size, parsePoint(size, text)));
  const board = optional(params, 'board', parseBoard);
  if (board) return boardEntry(board, startOn(board));

  const field = readField(context);
  const [seed, start] = [optional(params, 'seed', parseSeed), startOn(field)];
  const guessing = choice(params, 'noguess', ['0', '1', ...GRADES]) ?? '0';
  const [noGuess, grade] = [guessing !== '0', GRADES.find((one) => one === guessing)];
  const safe = choice(params, 'safe', ['area', 'cell']) ?? 'area';
  if (params.has('asked')) return askedEntry(field, context);
  if (seed === undefined && start === undefined)
    return ownEntry(field, noGuess || params.has('safe') ? { noGuess, grade, safe } : undefined);

  const setup = { ...field, seed: seed ?? newSeed(), start, noGuess, grade, safe };
  const entry = { address: seededAddress(setup), label: labelOf(field), setup };
  if (start === undefined) return entry;
  const laid = noGuess
    ? (await orThrow(services.solver.run(leaving, 'layNoGuess', field, start, setup.seed, grade))).board
    : layMines(field, start, setup.seed, safe);
  if (!laid) throw new Problem(grade ? 'gradeDefeated' : 'noGuessDefeated', { ...field });
  return { ...entry, setup: { ...setup, mineCells: laid.mineCells } };
}

export async function boardOfDay(date: string, { services, leaving }: ScreenContext): Promise<MinesSetup> {
  const { board, start, grade } = await orThrow(services.solver.run(leaving, 'dayBoard', date));
  return { ...fieldOf(board), mineCells: board.mineCells, start, grade, noGuess: true };
}

/** A game of the player's own: its seed is drawn here. The settings shape its board, unless its address has a `shape`. */
export function ownEntry(
  { rows, cols, mines }: Field,
  shape?: Pick<MinesSetup, 'noGuess' | 'grade' | 'safe'>,
): MinesEntry {
  const setup = { rows, cols, mines, noGuess: shape?.noGuess, grade: shape?.grade, safe: shape?.safe };
  return { address: seededAddress(setup), label: labelOf(setup), setup: { ...setup, seed: newSeed() } };
}

/** Where a level's button leads. The board is to be as No guessing is set, so a game of another kind is left waiting. */
function askedEntry(field: Field, { services }: ScreenContext): MinesEntry {
  const entry = ownEntry(field);
  const wanted = RECORD.field(field, guessingOf(services.settings.current.peek()));
  const fits = (setup: MinesSetup | undefined): boolean =>
    !setup?.mineCells || RECORD.field(field, setup) === wanted;
  return {
    ...entry,
    resumes: (save) => save.address === entry.address && fits(unlessProblem(() => parseSetup(save.setup))),
  };
}

/** A seed lays nearly the same mines for any first cell, so it is a key beside the mines themselves. */
export function minesKeys(setup: MinesSetup): string[] {
  const { mineCells, seed } = setup;
  const texts = [
    mineCells && writeBoard({ ...setup, mineCells }),
    seed !== undefined && `${RECORD.field(setup)} ${seed}`,
  ];
  return texts.flatMap((text) => (text ? fingerprint(text) : []));
}

export function minesFacts({ address: hash, label, setup }: MinesEntry): BoardFacts {
  return { keys: minesKeys(setup), secret: true, chosen: !isDaily(label) && /[?&](seed|board)=/.test(hash) };
}

export function followsSettings(entry: MinesEntry): boolean {
  return entry.address === fieldAddress(entry.setup);
}

export function boardEntry(board: Board, start?: Cell): MinesEntry {
  const setup = { ...fieldOf(board), mineCells: board.mineCells, start };
  return { address: shareAddress(setup), label: labelOf(setup), setup };
}

function fieldAddress(field: Field): string {
  return address('mines', fieldQuery(field));
}

/** An address that gives this very board, whatever the reader's settings. */
export function shareAddress(setup: MinesSetup): string {
  if (setup.seed !== undefined || !setup.mineCells) return seededAddress(setup);
  return address('mines', {
    board: writeBoard({ ...setup, mineCells: setup.mineCells }),
    start: startQuery(setup),
  });
}

/** A board of the same kind, which is not laid yet. */
export function addressWithSeed(setup: MinesSetup, seed: number): string {
  return seededAddress({ ...setup, seed, start: undefined });
}

function labelOf(field: Field): Label {
  const level = levelOf(field);
  return level ? { kind: level } : { kind: 'custom', name: `${field.rows}×${field.cols} · ${field.mines}` };
}

export function readField({ params, services }: ScreenContext): Field {
  const level = choice(params, 'level', LEVEL_NAMES);
  if (level) return LEVELS[level];
  const sized = ['rows', 'cols', 'mines'].some((name) => params.has(name));
  // A seed must give everyone the same board, so it never leans on the level played last.
  const unsized = params.has('seed') ? LEVELS.beginner : services.settings.current.peek().minesField;
  const field = sized
    ? {
        rows: wholeNumber(params, 'rows'),
        cols: wholeNumber(params, 'cols'),
        mines: wholeNumber(params, 'mines'),
      }
    : unsized;
  checkField(field);
  return field;
}

function seededAddress(setup: MinesSetup): string {
  const { seed, noGuess, grade, safe } = setup;
  return address('mines', {
    ...fieldQuery(setup),
    seed,
    noguess: noGuess && (grade ?? 1),
    safe: !noGuess && safe === 'cell' && safe,
    start: startQuery(setup),
  });
}

export function fieldQuery(field: Field): Query {
  const level = levelOf(field);
  return level ? { level } : { rows: field.rows, cols: field.cols, mines: field.mines };
}

function startQuery(setup: MinesSetup): string | undefined {
  return setup.start === undefined ? undefined : coordinates(setup, setup.start);
}
