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
  return { page: pageOf(hash), params: new URLSearchParams(hash.split('?').slice(1).join('?')) };
}

function pageOf(hash: string): string {
  const [path] = hash.split('?', 1);
  return path.replace(/^#?\/?|\/$/g, '').toLowerCase();
}

/** The whole link, for sharing. */
export function linkTo(hash: string): string {
  return new URL(chatProof(hash), location.href).href;
}

/** Escapes what a chat would take for emphasis, or leave off the end of a link as a sentence's last mark. */
export function chatProof(hash: string): string {
  return hash.replace(/[*!'()~]|[.,_-]$/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function go(hash: string): void {
  if (hash !== location.hash) return void (location.hash = hash);
  // Going to the address in the bar must still open it afresh.
  addressBar.show(hash);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export interface AddressBar {
  /** Changes the address without leaving the screen. `game` is remembered with it, for this tab alone. */
  show(hash: string, game?: string): void;
  /** The game that this tab showed at this address, before a reload or a step back. */
  game(): string | undefined;
}

export const addressBar: AddressBar = {
  show(hash, game) {
    // A screen hears that it was left a moment after the address has changed.
    if (pageOf(hash) !== pageOf(location.hash)) return;
    if (hash !== location.hash || game !== this.game()) history.replaceState({ game }, '', hash);
  },
  game: () => (history.state as { game?: string } | null)?.game,
};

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
