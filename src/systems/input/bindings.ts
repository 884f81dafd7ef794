import { computed } from '@preact/signals';
import { change, settings } from '../storage/browser.ts';

export type Scope = 'maze' | 'mines' | 'editor' | 'replay';

const EVERYWHERE: Scope[] = ['maze', 'mines', 'editor', 'replay'];
const GAMES: Scope[] = ['maze', 'mines'];

/** A key is one character, matched by what it types, or a `KeyboardEvent.code`, matched by its place. */
const DEFAULTS = {
  w: { keys: ['KeyW', 'ArrowUp'], scopes: EVERYWHERE },
  a: { keys: ['KeyA', 'ArrowLeft'], scopes: EVERYWHERE },
  s: { keys: ['KeyS', 'ArrowDown'], scopes: EVERYWHERE },
  d: { keys: ['KeyD', 'ArrowRight'], scopes: EVERYWHERE },
  confirm: { keys: ['Space', 'Enter'], scopes: EVERYWHERE },
  flag: { keys: ['f'], scopes: ['mines'] },
  jump: { keys: ['j'], scopes: ['mines', 'replay'] },
  bonuses: { keys: ['+', '='], scopes: ['maze'] },
  H: { keys: ['h'], scopes: ['maze'] },
  T: { keys: ['t'], scopes: ['maze'] },
  R: { keys: ['r'], scopes: ['maze'] },
  F: { keys: ['f'], scopes: ['maze'] },
  wait: { keys: ['e', '.'], scopes: ['maze'] },
  way: { keys: ['v'], scopes: ['maze'] },
  nudge: { keys: ['c'], scopes: ['maze'] },
  suspect: { keys: ['g'], scopes: ['maze'] },
  tick: { keys: ['q', 'k'], scopes: ['maze'] },
  onward: { keys: ['o'], scopes: ['maze'] },
  settle: { keys: ['j'], scopes: ['maze'] },
  preview: { keys: ['p'], scopes: ['maze'] },
  pause: { keys: ['p'], scopes: ['mines'] },
  hint: { keys: ['i'], scopes: GAMES },
  odds: { keys: ['o'], scopes: ['mines', 'replay'] },
  undo: { keys: ['u'], scopes: [...GAMES, 'editor'] },
  restart: { keys: ['Backspace'], scopes: [...GAMES, 'replay'] },
  newGame: { keys: ['n', 'F2'], scopes: GAMES },
  erase: { keys: ['Backspace', 'Delete'], scopes: ['editor'] },
  testPlay: { keys: ['p'], scopes: ['editor'] },
  look: { keys: ['l'], scopes: EVERYWHERE },
  zoomIn: { keys: ['z', 'PageUp'], scopes: EVERYWHERE },
  zoomOut: { keys: ['x', 'PageDown'], scopes: EVERYWHERE },
  mute: { keys: ['m'], scopes: EVERYWHERE },
  back: { keys: ['b'], scopes: EVERYWHERE },
  help: { keys: ['?'], scopes: EVERYWHERE },
} satisfies Record<string, { keys: string[]; scopes: Scope[] }>;

/** With Num Lock on or off. */
const NUMBER_PAD: Record<string, string> = {
  Numpad8: 'ArrowUp',
  Numpad4: 'ArrowLeft',
  Numpad2: 'ArrowDown',
  Numpad6: 'ArrowRight',
  Numpad5: '.',
};

export type Bindable = keyof typeof DEFAULTS;
export type Action = Bindable | 'redo' | 'cancel';

const BINDABLE = Object.keys(DEFAULTS) as Bindable[];

export function actionsIn(scope: Scope): Bindable[] {
  return BINDABLE.filter((action) => (DEFAULTS[action].scopes as Scope[]).includes(scope));
}

function tableOf(keysOf: (action: Bindable) => string[]): Record<Bindable, string[]> {
  return Object.fromEntries(BINDABLE.map((action) => [action, keysOf(action)])) as Record<Bindable, string[]>;
}

/** A rebound key replaces the action's first default, and is taken from whichever action had it. */
const bindings = computed(() => {
  const rebound = settings.value.keys;
  return tableOf((action) => {
    const taken = rivalsOf(action)
      .flatMap((rival) => rebound[rival] ?? [])
      .map(keyName);
    const free = DEFAULTS[action].keys
      .slice(rebound[action] ? 1 : 0)
      .filter((key) => !taken.includes(keyName(key)));
    return rebound[action] ? [...new Set([rebound[action], ...free])] : free;
  });
});

/** Without the letters that this keyboard has in the places of W A S D, since those places win. */
const working = computed(() =>
  tableOf((action) => {
    const places = rivalsOf(action)
      .flatMap((rival) => bindings.value[rival])
      .filter((key) => key.length > 1)
      .map(keyName);
    return bindings.value[action].filter((key) => key.length > 1 || !places.includes(keyName(key)));
  }),
);

export function workingKeys(action: Bindable): string[] {
  return working.value[action];
}

export function actionOf(event: KeyboardEvent, scope: Scope): Action | undefined {
  const character = characterOf(event);
  const altGr = event.getModifierState('AltGraph');
  if (event.altKey && !altGr) return undefined;
  if ((event.ctrlKey || event.metaKey) && !altGr) {
    if (character === 'z') return event.shiftKey ? 'redo' : 'undo';
    return character === 'y' ? 'redo' : undefined;
  }
  if (event.key === 'Escape') return 'cancel';
  // Places come first, so that W A S D win any clash with a letter.
  const bound = (key: string): Bindable | undefined =>
    actionsIn(scope).find((action) => bindings.value[action].includes(key));
  const action = bound(event.code) ?? bound(character) ?? bound(NUMBER_PAD[event.code] ?? event.key);
  return action === 'undo' && isShifted(event) ? 'redo' : action;
}

/** Shift that only served to type a sign, such as `<`, changes nothing. */
export function isShifted(event: KeyboardEvent): boolean {
  return holdsShift(event) && (isBoundByPlace(event.code) || takesShift(characterOf(event)));
}

/** With Num Lock on, Windows hides Shift from the number pad, and reports the key's other meaning. */
export function holdsShift(event: KeyboardEvent): boolean {
  const isInverted =
    /^Numpad\d/.test(event.code) && event.key.length > 1 && event.getModifierState('NumLock');
  return event.shiftKey || isInverted;
}

/** Whether a key is still the same key with Shift. */
export function takesShift(key: string): boolean {
  return /^\p{L}/u.test(key);
}

export function rebind(action: Bindable, event: KeyboardEvent): void {
  const character = characterOf(event);
  const byPlace = /^[wasd]$/.test(action) || character.length > 1 || character === ' ';
  const key = byPlace ? event.code : character;
  if (byPlace) noteLabels(labelPressed(event));
  const rivals: string[] = rivalsOf(action);
  const others = Object.entries(settings.value.keys).filter(
    ([other, had]) => !rivals.includes(other) || keyName(had) !== keyName(key),
  );
  change({ keys: { ...Object.fromEntries(others), [action]: key } });
}

/** These are known by their digit, whatever they type. */
const DIGIT = /^(Digit|Numpad)/;

const PRINTED: Record<string, string> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
  Backspace: '⌫',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  Delete: 'Del',
};

export function keyName(key: string): string {
  const label =
    PRINTED[key] ??
    (DIGIT.test(key) ? undefined : settings.value.keyLabels[key]) ??
    key.replace(/^(Key|Digit)/, '');
  return label.length === 1 ? label.toUpperCase() : label;
}

/** A key shows its label once it has been pressed, which follows a change of layout in every browser. */
export function learnLabel(event: KeyboardEvent): void {
  if (isBoundByPlace(event.code)) noteLabels(labelPressed(event));
}

/** Chromium reports them before the first press. */
export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const map = await keyboard?.getLayoutMap().catch(() => undefined);
  noteLabels([...(map ?? [])].filter(([code]) => isBoundByPlace(code)));
}

function labelPressed({ code, key, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): [string, string][] {
  return /^\S$/.test(key) && !(altKey || ctrlKey || metaKey || shiftKey) ? [[code, key]] : [];
}

function noteLabels(labels: readonly [code: string, label: string][]): void {
  const news = labels.filter(([code, label]) => !DIGIT.test(code) && keyName(code) !== label.toUpperCase());
  if (news.length > 0) change({ keyLabels: { ...settings.value.keyLabels, ...Object.fromEntries(news) } });
}

function isBoundByPlace(code: string): boolean {
  return code.length > 1 && Object.values(bindings.value).flat().includes(code);
}

/** The digit that a key types, or has above the sign that it types. */
export function digitOf({ key, code }: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key) ?? /(?<=^Digit)\d$/.exec(code);
  return digit ? Number(digit[0]) : undefined;
}

function rivalsOf(action: Bindable): Bindable[] {
  return [...new Set(DEFAULTS[action].scopes.flatMap(actionsIn))].filter((other) => other !== action);
}

/** Turkish has two I keys, and a non-Latin layout has no letters of ours, so those go by their place. */
function characterOf({ key, code }: KeyboardEvent): string {
  if (/^[ıİ]$/.test(key)) return 'i';
  const foreign = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key) && code.startsWith('Key');
  return (foreign ? code.slice(3) : key).toLowerCase();
}
