import { Problem } from '../../core/problem.ts';
import { explain, t } from '../../systems/language.ts';

/** Bad input gets its cause. Anything else is our fault: its details go to the console, not to the player. */
export function describeError(error: unknown): string {
  if (error instanceof Problem) return explain(error);
  console.error(error);
  return t('app.trouble.unexpected');
}
