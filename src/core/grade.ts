/** The hardest reasoning that a board needs. Levels name it, and `deduction/grade.ts` says what each proves. */
export const GRADES = ['easy', 'normal', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
