// Named values as a link, an option or a form gives them. The name goes into the message.
import { Problem, excerpt } from './problem.ts';

export function parseWholeNumber(name: string, text: string): number {
  if (/^\s*-?\d{1,15}\s*$/.test(text)) return Number(text);
  throw new Problem('badNumber', { name, text: excerpt(text) });
}

export function parseChoice<Choice extends string>(
  name: string,
  text: string,
  known: readonly Choice[],
): Choice {
  const choice = known.find((one) => one === text.trim().toLowerCase());
  if (choice) return choice;
  throw new Problem('badChoice', { name, known: known.join(', '), text: excerpt(text) });
}
