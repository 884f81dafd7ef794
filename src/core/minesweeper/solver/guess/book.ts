import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';

/** The guess for each of the commonest openings, found by a far deeper search than a game has time for. */
export type Book = Readonly<Record<string, Cell | undefined>>;

/** An opening shows at most so many numbers. */
export const LONGEST_OPENING = 16;

/** An opening's name in a book, such as `16x30/99 0=1 29=2`. Nothing for a later position. */
export function nameOpening({ rows, cols, total, counts }: GridKnowledge): string | undefined {
  const shown: string[] = [];
  for (const count of counts)
    if (count && shown.push(`${count.index}=${count.mines}`) > LONGEST_OPENING) return undefined;
  return `${rows}x${cols}/${total} ${shown.join(' ')}`;
}
