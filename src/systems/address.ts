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

/** What the game keeps with each entry of the browser's history. */
interface HistoryState {
  /** The pages of the entries before this one, as far back as they are the game's. */
  readonly trail?: readonly string[];
  readonly game?: string;
}

const historyState = (): HistoryState => history.state ?? {};

/** Browsers keep only the last 50 entries. */
const MAX_TRAIL = 40;

/** The trail that a new entry would get. */
let trailOnward: readonly string[] = [];
let returning = false;

/** Called on coming to any address. */
export function extendTrail(): void {
  const { trail = trailOnward, game } = historyState();
  history.replaceState({ trail, game }, '');
  trailOnward = [...trail, pageOf(location.hash)].slice(-MAX_TRAIL);
  returning = false;
}

/** The page that the player came to this one from. */
export function pageBefore(): string | undefined {
  return historyState().trail?.findLast((page) => page !== pageOf(location.hash));
}

/**
 * Goes up to an address without adding to the history, as in an app: back to its page's entry if there is one,
 * and otherwise in this entry's place. The menu takes the first entry, so that the browser's Back leaves from it.
 */
export function returnTo(hash: string): void {
  if (returning) return;
  const { trail = [] } = historyState();
  const index = pageOf(hash) === '' ? 0 : trail.lastIndexOf(pageOf(hash));
  const left = location.hash;
  const arrive = (): void => {
    const hashChanged = location.hash !== left;
    if (hash !== location.hash) history.replaceState({ trail: historyState().trail }, '', hash);
    if (!hashChanged) dispatchEvent(new HashChangeEvent('hashchange'));
  };
  if (index < 0 || trail.length === 0) return arrive();
  returning = true;
  addEventListener('popstate', arrive, { once: true });
  history.go(index - trail.length);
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
    if (hash !== location.hash || game !== this.game())
      history.replaceState({ ...historyState(), game }, '', hash);
  },
  game: () => historyState().game,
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
