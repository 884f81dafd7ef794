// The site translates a Problem's code, and gets scripts/no-problem-message.ts in this file's place.
import fileProblems from '../../assets/translations/en/file-problems.json' with { type: 'json' };
import problems from '../../assets/translations/en/problems.json' with { type: 'json' };

const ENGLISH = { ...problems, ...fileProblems };

export type ProblemCode = keyof typeof ENGLISH;
export type Details = Record<string, string | number>;

export function messageOf(code: ProblemCode, details: Details): string {
  return ENGLISH[code].replace(/{{(\w+)}}/g, (_, name: string) => String(details[name]));
}
