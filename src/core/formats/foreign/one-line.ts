// Tatham IDs and board links hold a board in one line, which may come with words around it, or wrapped.
import { Problem } from '../../problem.ts';
import { type Line, hasWords } from '../../text/lines.ts';

export interface OneLineFormat {
  matches(text: string): boolean;
  /** What a line looks like that holds the rest of a wrapped one. */
  readonly wrapped: RegExp;
}

/** The line in that format, and its wrapped rest. A line with rows below it is only their title. */
export function findOneLine(
  lines: readonly Line[],
  { matches, wrapped }: OneLineFormat,
): (Line & { rest: string }) | undefined {
  const inside = lines.filter(({ isOutside }) => !isOutside);
  const [first, second] = inside.filter(({ text }) => matches(text));
  if (!first) return undefined;
  const below = inside.slice(inside.indexOf(first) + 1);
  if (!below.every((line) => matches(line.text) || wrapped.test(line.text) || hasWords(line))) {
    return undefined;
  }
  if (second) throw new Problem('secondBoard', { line: second.line });
  const end = below.findIndex(({ text }) => !wrapped.test(text));
  const rest = below.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  return { ...first, rest: rest.join('') };
}
