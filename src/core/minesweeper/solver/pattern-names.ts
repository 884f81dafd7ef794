/** The patterns that are named by their numbers. */
export const LINE_NAMES = ['1-1', '1-2', '1-2-1', '1-2-2-1'] as const;
/** In the order in which they are learnt. A `pair` is any other two numbers compared. */
export const PATTERN_NAMES = ['single', ...LINE_NAMES, 'pair', 'group', 'count'] as const;
export type PatternName = (typeof PATTERN_NAMES)[number];
