import { prove } from '../../deduction/analyse.ts';
import { type Certain, MINE, SAFE } from '../../deduction/knowledge.ts';
import { type Cell, type Size, toRows } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { readTextGrid } from '../../text-grid.ts';
import { Face } from '../position.ts';
import { simplestStep } from '../solver/explain-cells.ts';
import type { PatternProof } from '../solver/pattern.ts';
import { GridKnowledge } from '../solver/grid-knowledge.ts';

/** The face of ground that is no part of the question. It holds no mine and shows no number: it is not a 0. */
export const BLANK = Face.blank;

export const MAX_DRILL_SIDE = 9;
const LEAST_COVERED = 4;

/** A small position that stands by itself. Unlike a game's, its flags are facts. */
export interface DrillPosition extends Size {
  /** A count, `Face.covered`, `Face.flag` or `BLANK` for each cell. */
  readonly faces: Uint8Array;
  /** The mines under the covered cells, where the drill tells that. */
  readonly minesLeft?: number;
}

export interface Drill extends DrillPosition {
  /** All covered cells that are certain from what it shows, and no others. */
  readonly answer: Certain;
  /** Its simplest step, whose pattern is the drill's. */
  readonly explanation: PatternProof;
}

/** Nothing, if no cell is certain. */
export function solveDrill(position: DrillPosition): Drill | undefined {
  const { rows, cols, faces, minesLeft } = position;
  const cellsShowing = (face: number): Cell[] => [...faces.keys()].filter((cell) => faces[cell] === face);
  const knownMines = cellsShowing(Face.flag);
  const mines = minesLeft === undefined ? undefined : minesLeft + knownMines.length;
  const shown = { rows, cols, faces, mines, knownMines, knownSafe: cellsShowing(BLANK) };
  const proven = new GridKnowledge(shown);
  prove(proven, 'hard');
  const seen = new GridKnowledge(shown);
  if (proven.unknownCells === seen.unknownCells) return undefined;

  const found = (state: number): Cell[] =>
    cellsShowing(Face.covered).filter((cell) => proven.state[cell] === state);
  const explanation = simplestStep(seen, proven);
  return { rows, cols, faces, minesLeft, answer: { safe: found(SAFE), mines: found(MINE) }, explanation };
}

/** One that leaves nothing to choose: too few covered cells, one mark for them all, or a lone number to read. */
export function isTrivial({ faces, answer, explanation }: Drill): boolean {
  const covered = faces.filter((face) => face === Face.covered).length;
  const [safe, mines] = [answer.safe.length, answer.mines.length];
  if (covered < LEAST_COVERED || Math.max(safe, mines) === covered) return true;
  return explanation.kind === 'single' && Math.min(safe, mines) < 2;
}

/** Where the player's marks differ from the answer. Both lists are empty for a right one. */
export function checkAnswer({ answer }: Drill, marks: Certain): { missed: Cell[]; wrong: Cell[] } {
  const lacking = (from: Certain, other: Certain): Cell[] => [
    ...from.safe.filter((cell) => !other.safe.includes(cell)),
    ...from.mines.filter((cell) => !other.mines.includes(cell)),
  ];
  const wrong = lacking(marks, answer);
  return { missed: lacking(answer, marks).filter((cell) => !wrong.includes(cell)), wrong };
}

/** Each sign but the last stands at the index of its face. */
const SIGNS = '012345678-F.';

/** The text holds only what the drill shows, so a stored drill can never have a wrong answer. */
export function writeDrill(drill: DrillPosition): string {
  const signs = Array.from(drill.faces, (face) => SIGNS[face] ?? '.');
  const rows = toRows(drill, signs);
  return (drill.minesLeft === undefined ? rows : [`left: ${drill.minesLeft}`, ...rows]).join('\n');
}

export function parseDrill(text: string): Drill {
  const { rows, cols, signs, headers } = readTextGrid(text, { signs: SIGNS, headers: ['left'] });
  const faces = Uint8Array.from(signs, (sign) => (sign === '.' ? BLANK : SIGNS.indexOf(sign)));
  const left = headers.get('left')?.text;
  const readable = Math.max(rows, cols) <= MAX_DRILL_SIDE && /^\d{1,2}$/.test(left ?? '0');
  const minesLeft = left === undefined ? undefined : Number(left);
  const drill = readable && solveDrill({ rows, cols, faces, minesLeft });
  if (!drill) throw new Problem('brokenFile', { where: 'drill' });
  return drill;
}
