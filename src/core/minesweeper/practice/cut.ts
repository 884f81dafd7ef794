// A drill is a pattern with a margin of the board around it. A number in the margin is shown only if
// all that it counts is in sight, and if it changes neither the answer nor the way to it.
import { type Cell, type Size, cellAt, neighbours, pointOf } from '../../grid.ts';
import { Face, type Position, isRevealed } from '../position.ts';
import type { PatternProof } from '../solver/pattern.ts';
import { BLANK, type Drill, MAX_DRILL_SIDE, solveDrill } from './drill.ts';

/** Nothing, if the deduction is spread too wide for a drill. */
export function cutDrill(position: Position, explanation: PatternProof): Drill | undefined {
  const { numbers, given, cleared, unknown } = explanation.pattern;
  const window = windowAround(position, [...numbers, ...given, ...unknown]);
  if (!window) return undefined;
  const { rows, cols, cells } = window;
  const minesLeft = explanation.kind === 'count' ? explanation.minesLeft : undefined;

  const faceOf = (cell: Cell): number => {
    if (numbers.includes(cell)) return position.faces[cell];
    if (given.includes(cell)) return Face.flag;
    if (unknown.includes(cell)) return Face.covered;
    // One more covered cell would change what the count of mines means.
    const settled = minesLeft !== undefined || isRevealed(position.faces[cell]) || cleared.includes(cell);
    return settled ? BLANK : Face.covered;
  };
  const isInSight = (cell: Cell): boolean =>
    isRevealed(position.faces[cell]) || (cells.includes(cell) && faceOf(cell) !== BLANK);

  let drill = solveDrill({ rows, cols, faces: Uint8Array.from(cells, faceOf), minesLeft });
  for (const [index, cell] of cells.entries()) {
    if (drill?.faces[index] !== BLANK || !isRevealed(position.faces[cell])) continue;
    if (!neighbours(position, cell).every(isInSight)) continue;
    const fuller = solveDrill({ ...drill, faces: drill.faces.with(index, position.faces[cell]) });
    if (fuller && asksTheSame(drill, fuller)) drill = fuller;
  }
  return drill;
}

function asksTheSame(a: Drill, b: Drill): boolean {
  const certain = ({ answer }: Drill): number => answer.safe.length + answer.mines.length;
  return certain(a) === certain(b) && a.explanation.pattern.name === b.explanation.pattern.name;
}

/** The rectangle around some cells, in reading order, with a margin where there is room for one. */
function windowAround(size: Size, inside: readonly Cell[]): (Size & { cells: Cell[] }) | undefined {
  if (inside.length > MAX_DRILL_SIDE ** 2) return undefined;
  const [[top, rows], [left, cols]] = [size.rows, size.cols].map((side, axis) => {
    const places = inside.map((cell) => pointOf(size, cell)[axis]);
    const [least, most] = [Math.min(...places), Math.max(...places)];
    const margin = most - least + 3 <= MAX_DRILL_SIDE ? 1 : 0;
    const first = Math.max(least - margin, 0);
    return [first, Math.min(most + margin, side - 1) - first + 1];
  });
  if (Math.max(rows, cols) > MAX_DRILL_SIDE) return undefined;
  const cells = Array.from({ length: rows * cols }, (_, index) =>
    cellAt(size, [top + Math.floor(index / cols), left + (index % cols)]),
  );
  return { rows, cols, cells };
}
