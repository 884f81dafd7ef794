import { parseChoice, parseWholeNumber } from '../core/parse.ts';
import { Problem } from '../core/problem.ts';

/** The largest level, percent-encoded, takes about a fifth of this. */
const MAX_ADDRESS = 1_000_000;

export type Query = Record<string, string | number | false | undefined>;

export function address(page: string, query: Query = {}): string {
  return withQuery(`#/${page}`, query);
}

/** Adds to an address's query. What is `false` or missing is left out. */
export function withQuery(hash: string, query: Query): string {
  return Object.entries(query).reduce((so, [name, value]) => {
    if (value === undefined || value === false) return so;
    return `${so}${so.includes('?') ? '&' : '?'}${name}=${encodeURIComponent(value).replaceAll('%2C', ',')}`;
  }, hash);
}

export function parseAddress(hash: string): { page: string; params: URLSearchParams } {
  if (hash.length > MAX_ADDRESS) throw new Problem('linkTooLong', { max: MAX_ADDRESS });
  const [path, ...query] = hash.split('?');
  return {
    page: path.replace(/^#?\/?|\/$/g, '').toLowerCase(),
    params: new URLSearchParams(query.join('?')),
  };
}

/** The whole link, for sharing. */
export function linkTo(hash: string): string {
  return new URL(hash, location.href).href;
}

export function go(hash: string): void {
  // Going to the address in the bar must still open it afresh.
  if (hash === location.hash) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = hash;
}

/** Goes to a screen that the player will want to return from, by its own arrow or by the browser's. */
export function goAndReturn(hash: string, wayBack: string): void {
  showAddress(wayBack);
  go(withQuery(hash, { from: wayBack }));
}

/** Changes the address bar without leaving the screen. */
export function showAddress(hash: string): void {
  if (hash !== location.hash) history.replaceState(null, '', hash);
}

export function required(params: URLSearchParams, name: string): string {
  const text = params.get(name);
  if (text === null) throw new Problem('linkLacks', { name });
  return text;
}

export function optional<Value>(
  params: URLSearchParams,
  name: string,
  parse: (text: string) => Value,
): Value | undefined {
  const text = params.get(name);
  return text === null ? undefined : parse(text);
}

export function wholeNumber(params: URLSearchParams, name: string): number {
  return parseWholeNumber(name, required(params, name));
}

export function choice<Choice extends string>(
  params: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return optional(params, name, (text) => parseChoice(name, text, choices));
}
