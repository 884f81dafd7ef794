/** The hardest reasoning that a board needs. Levels name it, and `prove` in `deduction/analyse.ts` says what each proves. */
export const GRADES = ['easy', 'normal', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
