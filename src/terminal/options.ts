// Reads the values of options. Commander's own checks would report in English only.
import { parseWholeNumber } from '../core/parse.ts';
import { Problem, excerpt } from '../core/problem.ts';
import { t } from '../systems/language.ts';
import { Failure } from './terminal.ts';

/** A browser keeps saves for each port apart, so this must not change. */
export const DEFAULT_PORT = 4815;

/** The formats that `convert` writes. */
export const CONVERSIONS = ['board', 'mbf', 'tatham', 'link'] as const;
export type Conversion = (typeof CONVERSIONS)[number];

export function parseBetween(name: string, text: string, min: number, max: number): number {
  const value = parseWholeNumber(name, text);
  if (value >= min && value <= max) return value;
  throw new Failure(t('terminal.usage.outOfRange', { name, min, max, text }));
}

export function parseSeconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new Problem('badSeconds', { text: excerpt(text) });
}
