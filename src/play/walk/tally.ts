// A count held against the player's own marks. Nothing here knows more than the screen does.
import { type Cell, neighbours } from '../../core/grid.ts';
import { type MazeView, type Patch, type ShownCount, mayHideMine } from '../../core/maze/view.ts';
import type { Marks } from '../../core/maze/preview/walk.ts';
import { t } from '../../systems/language.ts';
import type { Mark } from '../pictures.ts';

export interface Tally {
  /** The covered cells that have no mark. */
  readonly open: readonly Cell[];
  /** The mines that have no flag. It is negative with too many flags. */
  readonly lacks: number;
  /** What all the open cells must be, if the marks are right. */
  readonly settles?: Mark;
}

export function tallyOf(view: MazeView, { flags, ticks }: Marks, { cells, mines }: Patch): Tally {
  const open = cells.filter((cell) => mayHideMine(view, cell) && !flags.has(cell) && !ticks.has(cell));
  const lacks = mines - cells.filter((cell) => flags.has(cell)).length;
  if (open.length === 0 || (lacks !== 0 && lacks !== open.length)) return { open, lacks };
  return { open, lacks, settles: lacks === 0 ? 'tick' : 'flag' };
}

export function isDone(view: MazeView, marks: Marks, count: Patch): boolean {
  const { open, lacks } = tallyOf(view, marks, count);
  return open.length === 0 && lacks === 0;
}

/** The count that pointing at a cell means: its own while that has more to tell, or else its vein's. */
export function countAt(view: MazeView, marks: Marks, at: Cell): ShownCount | undefined {
  if (!view.rules.covered || view.status !== 'playing') return undefined;
  const lantern = view.cave?.lanterns.find(({ cell }) => cell === at);
  if (lantern) return { kind: 'lantern', at, cells: lantern.cells, mines: lantern.mines };
  const mines = view.counts.get(at);
  const own: ShownCount | undefined =
    mines || (mines === 0 && view.signs[at] === '#')
      ? { kind: 'cell', at, cells: neighbours(view, at), mines }
      : undefined;
  const vein = view.cave?.veins.find(({ cells }) => cells.includes(at));
  return vein && (!own || isDone(view, marks, own)) ? { kind: 'vein', at, ...vein } : own;
}

export function describeTally(view: MazeView, marks: Marks, count: ShownCount): string {
  const { open, lacks } = tallyOf(view, marks, count);
  const subject = t(`cave.count.${count.kind}`, { mines: count.mines });
  if (lacks < 0) return t('cave.tally.tooManyFlags', { subject, count: -lacks });
  if (lacks > open.length) return t('cave.tally.tooManyTicks', { subject, count: lacks });
  if (open.length === 0) return t('cave.tally.done', { subject });
  if (lacks === 0) return t('cave.tally.full', { subject, count: open.length });
  return t('cave.tally.lacks', {
    subject,
    count: lacks,
    cells: t('cave.tally.cells', { count: open.length }),
  });
}
