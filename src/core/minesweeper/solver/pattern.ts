// Players name a pattern by its numbers once known mines are taken off: a 3-4 beside two of them is a 1-2.
// The named ones stand side by side in a line, with all their unknown cells in the next line.
import type { Deduction } from '../../deduction/explain.ts';
import { type Certain, MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type Proof, cellsOf } from '../../deduction/proof.ts';
import { type Cell, type Point, cellAt, contains, distance, pointOf } from '../../grid.ts';
import type { PatternName } from './pattern-names.ts';
import type { GridKnowledge } from './grid-knowledge.ts';

/** `shown` and `reduced` go with `numbers`, which are in the order of the name. */
export interface Pattern extends Certain {
  readonly name: PatternName;
  readonly numbers: Cell[];
  readonly shown: number[];
  readonly reduced: number[];
  /** The known mines that reduce the numbers. */
  readonly given: Cell[];
  /** Covered cells beside the numbers that are already known to be safe. */
  readonly cleared: Cell[];
  /** The cells in question: the numbers' other covered neighbours, or for a count all unknown cells. */
  readonly unknown: Cell[];
}

/** A deduction with its pattern. A 1-2-1 or 1-2-2-1 holds more numbers, and proves more, than its first step. */
export type PatternProof = Deduction & { readonly pattern: Pattern };

/** The longer lines, with the places of the numbers that face a mine. */
const LONG_LINES = [
  { name: '1-2-1', minesAt: [0, 2] },
  { name: '1-2-2-1', minesAt: [1, 2] },
] as const;

type NamedProof = Pick<Pattern, 'name' | 'numbers' | 'safe' | 'mines'>;

export function withPattern(seen: GridKnowledge, deduction: Deduction): PatternProof {
  const { name, numbers, safe, mines } =
    deduction.kind === 'pair'
      ? namePair(seen, deduction)
      : { ...deduction, name: deduction.kind, numbers: deduction.counts };
  const cells = cellsOf(seen, numbers);
  const pattern = {
    name,
    numbers,
    shown: numbers.map((cell) => seen.counts[cell]!.mines),
    reduced: numbers.map((cell) => seen.counts[cell]!.need),
    safe,
    mines,
    given: seen.cellsThatAre(MINE, cells),
    cleared: seen.safeToReveal(cells),
    unknown: seen.cellsThatAre(UNKNOWN, name === 'count' ? undefined : cells),
  };
  return { ...deduction, pattern };
}

function namePair(seen: GridKnowledge, { counts: [more, fewer], safe, mines }: Proof): NamedProof {
  const line = lineFrom(seen, fewer, more);
  const clues = line.map(({ number }) => seen.counts[number]!);
  const reads = (name: string): boolean => {
    const needs = name.split('-').map(Number);
    // With fewer covered cells than that, a number would need no other.
    return needs.every((need, index) => clues[index]?.need === need && clues[index].room > need);
  };
  const long = LONG_LINES.find(({ name }) => reads(name));
  if (!long) {
    const name = (['1-1', '1-2'] as const).find(reads) ?? 'pair';
    return { name, numbers: [fewer, more], safe, mines };
  }
  const numbers = line.slice(0, long.name.split('-').length).map(({ number }) => number);
  const faced = long.minesAt.map((index) => line[index].facing);
  const rest = seen.cellsThatAre(UNKNOWN, cellsOf(seen, numbers)).filter((cell) => !faced.includes(cell));
  return { name: long.name, numbers, safe: rest, mines: faced };
}

/** Up to four numbers from `first` through `second` whose unknown cells all lie to one side of them. */
function lineFrom(seen: GridKnowledge, first: Cell, second: Cell): { number: Cell; facing: Cell }[] {
  if (distance(seen, first, second) !== 1) return [];
  const [[row, col], next] = [pointOf(seen, first), pointOf(seen, second)];
  const step = [next[0] - row, next[1] - col];
  const across = step[0] === 0 ? 0 : 1;
  const sideOf = (cell: Cell): number => pointOf(seen, cell)[across] - [row, col][across];
  const side = sideOf(seen.cellsThatAre(UNKNOWN, seen.around[first])[0]);

  const line = [];
  for (let index = 0; side !== 0 && index < 4; index++) {
    const at: Point = [row + index * step[0], col + index * step[1]];
    const number = cellAt(seen, at);
    if (!contains(seen, at) || !seen.isClue(number)) break;
    if (seen.cellsThatAre(UNKNOWN, seen.around[number]).some((cell) => sideOf(cell) !== side)) break;
    line.push({ number, facing: number + side * (across === 0 ? seen.cols : 1) });
  }
  return line;
}
