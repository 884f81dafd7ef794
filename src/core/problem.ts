import fileProblems from '../../assets/translations/en/file-problems.json' with { type: 'json' };
import problems from '../../assets/translations/en/problems.json' with { type: 'json' };

const ENGLISH = { ...problems, ...fileProblems };

export type ProblemCode = keyof typeof ENGLISH;
export type Details = Record<string, string | number>;

/**
 * Bad input, as opposed to a bug. The browser and the terminal translate its code;
 * the message is in English, for programs that use the library.
 */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: ProblemCode;
  readonly details: Details;

  constructor(code: ProblemCode, details: Details = {}) {
    // The site is built without these texts.
    super((ENGLISH[code] ?? code).replace(/{{(\w+)}}/g, (_, name: string) => String(details[name])));
    this.code = code;
    this.details = details;
  }
}

/** Users' text as a message may quote it: short, on one line, with nothing that a terminal obeys. */
export function excerpt(text: string): string {
  return printable(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\ufffd');
}

/** Nothing for bad input. A bug is still thrown. */
export function unlessProblem<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
