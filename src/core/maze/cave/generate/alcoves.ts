// An alcove is ground that only the next grade opens. It is rare by chance, and slow to find by tours. So mines
// are moved along the rim of what a grade reaches, and harder reasoning is tried on that rim alone.
import { SAFE } from '../../../deduction/knowledge.ts';
import type { Grade } from '../../../grade.ts';
import { type Cell, area } from '../../../grid.ts';
import { type Dice, pick } from '../../../random.ts';
import { range } from '../../../math.ts';
import { ProofWalker } from '../../buried/grade.ts';
import type { Level } from '../../level.ts';
import { addMine, hasVeinsWorthReading, moveMine } from './draft.ts';

export interface Alcove {
  readonly level: Level;
  /** It has gone as far as the grade leads. */
  readonly walker: ProofWalker;
  /** The tiles of its rim that the next grade proves safe. */
  readonly mouths: readonly Cell[];
}

export interface AlcoveSearch {
  readonly grade: Exclude<Grade, 'hard'>;
  /** Where an alcove may open. */
  readonly isWanted: (cell: Cell) => boolean;
  /** Where a mine may be put or taken, to keep their number. */
  readonly spare: readonly Cell[];
  /** What no change may spoil. */
  readonly holds: (walker: ProofWalker) => boolean;
  /** The same, but slower to check. So it is asked only now and then, and the search goes back to where it last held. */
  readonly stillHolds?: (level: Level) => boolean;
}

const CHECK_EVERY = 16;
const MAX_CHANGES = 1000;
/** A shorter rim has too few chances. */
const MIN_RIM = 6;

export function* findAlcoves(
  start: Level,
  { grade, isWanted, spare, holds, stillHolds }: AlcoveSearch,
  roll: Dice,
): Generator<Alcove> {
  let [kept, checked, rim]: [Level, Level, Cell[]] = [start, start, []];
  const wanted = range(area(start)).filter(isWanted);
  for (let changes = 0; changes < MAX_CHANGES; changes++) {
    if (changes % CHECK_EVERY === 0 && kept !== checked)
      kept = checked = stillHolds?.(kept) === false ? checked : kept;
    // Where all is known there is no rim, and only more mines can make one.
    const isKnown = rim.length < MIN_RIM && roll(2) === 0;
    const spot = pick(isKnown || rim.length === 0 ? wanted : rim, roll)!;
    const level = changes === 0 ? kept : isKnown ? addMine(kept, spot) : moveMine(kept, spot, spare, roll);
    if ((changes > 0 && level === kept) || !hasVeinsWorthReading(level)) continue;
    const walker = new ProofWalker(level);
    walker.walk(grade);
    const edge = walker.edge.filter(isWanted);

    if (changes === 0 && !holds(walker)) return;
    if (edge.length < Math.min(rim.length, MIN_RIM) || !holds(walker)) continue;
    [kept, rim] = [level, edge];

    const { prover } = walker;
    if (grade === 'easy') prover.reason('normal', () => true);
    else prover.reasonAround(edge);
    const mouths = prover.knowledge.cellsThatAre(SAFE, edge);

    if (mouths.length > 0) yield { level, walker, mouths };
  }
}
