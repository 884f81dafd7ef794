/** In the order in which they are learnt. A `pair` is any other two numbers compared. */
export const PATTERN_NAMES = ['single', '1-1', '1-2', '1-2-1', '1-2-2-1', 'pair', 'group', 'count'] as const;
export type PatternName = (typeof PATTERN_NAMES)[number];
