// Theme, motion and language: the player's setting if there is one, and otherwise the system's.
import { type ReadonlySignal, type Signal, computed, effect, signal } from '@preact/signals';
import type { Picture } from '../play/pictures.ts';
import { DEFAULT_PLACE } from '../play/places.ts';
import { type Language, languageOf, setLanguage } from '../systems/language.ts';
import { settings } from '../systems/storage/browser.ts';

const translations = import.meta.glob<object>(['../../assets/translations/*/*.json', '!**/terminal.json'], {
  import: 'default',
});

const systemIsDark = signal(false);
export const still = signal(false);
export const hidden = signal(false);
/** Played by finger, with no keyboard to count on. */
export const byTouch = signal(false);

export const theme = computed(() => {
  const { theme: chosen } = settings.value;
  return chosen === 'auto' ? (systemIsDark.value ? 'dark' : 'light') : chosen;
});

export const colourBlind = computed(() => settings.value.colourBlind);

/** Gives the page the colours and backdrop of a picture's place, until the returned function is called. */
export function showPlace(picture: ReadonlySignal<Pick<Picture, 'place'>>): () => void {
  const place = computed(() => picture.value.place ?? DEFAULT_PLACE);
  return effect(() => {
    document.body.dataset.place = place.value;
    return () => void delete document.body.dataset.place;
  });
}

const wantedLanguage = computed(() => {
  const { language: chosen } = settings.value;
  return chosen === 'auto' ? languageOf(navigator.languages) : chosen;
});

/** Whether more than the menu's own texts have loaded. */
export const allTextsLoaded = signal(false);
let allTexts: Promise<void> | undefined;

/** Resolves once the menu can be shown. The other texts load behind it. */
export async function followLook(): Promise<void> {
  followMedia('(prefers-color-scheme: dark)', systemIsDark);
  followMedia('(prefers-reduced-motion: reduce)', still);
  followMedia('(hover: none)', byTouch);
  hidden.value = document.hidden;
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));
  effect(() => void (document.documentElement.dataset.theme = theme.value));
  effect(() => void document.documentElement.toggleAttribute('data-colour-blind', colourBlind.value));
  await load(wantedLanguage.peek(), 'app');
}

/** The first call starts the loading, and from then on it follows the setting. */
export function loadAllTexts(): Promise<void> {
  return (allTexts ??= new Promise((loaded, fail) => {
    effect(() => void load(wantedLanguage.value).then(loaded, fail));
  }).then(() => void (allTextsLoaded.value = true)));
}

function followMedia(query: string, matches: Signal<boolean>): void {
  const list = matchMedia(query);
  matches.value = list.matches;
  list.addEventListener('change', () => (matches.value = list.matches));
}

async function load(wanted: Language, file = ''): Promise<void> {
  const files = Object.entries(translations).filter(([path]) => path.includes(`/${wanted}/${file}`));
  const texts = await Promise.all(
    files.map(async ([path, read]) => [/([\w-]+)\.json$/.exec(path)![1], await read()]),
  );
  if (wanted !== wantedLanguage.peek()) return;
  setLanguage(wanted, Object.fromEntries(texts));
  document.documentElement.lang = wanted;
}
