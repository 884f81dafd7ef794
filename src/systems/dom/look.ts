// Theme, motion and language: the player's setting if there is one, and otherwise the system's.
import { type ReadonlySignal, computed, effect, signal } from '@preact/signals';
import { type Language, languageOf, speak } from '../language.ts';
import { settings } from '../storage/settings.ts';

const translations = import.meta.glob<object>(
  ['../../../assets/translations/*/*.json', '!**/terminal.json'],
  { import: 'default' },
);

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

const systemIsDark = media('(prefers-color-scheme: dark)');

export const still = media('(prefers-reduced-motion: reduce)');

export const theme = computed(() => {
  const { theme: chosen } = settings.value;
  return chosen === 'auto' ? (systemIsDark.value ? 'dark' : 'light') : chosen;
});

/** The language whose texts have loaded. */
export const language = signal<Language>('en');

const wantedLanguage = computed(() => {
  const { language: chosen } = settings.value;
  return chosen === 'auto' ? languageOf(navigator.languages) : chosen;
});

/** Resolves once there are texts to show. */
export function followLook(): Promise<void> {
  effect(() => void (document.documentElement.dataset.theme = theme.value));
  return new Promise((ready, fail) => effect(() => void load(wantedLanguage.value).then(ready, fail)));
}

async function load(wanted: Language): Promise<void> {
  const files = Object.entries(translations).filter(([path]) => path.includes(`/${wanted}/`));
  const texts = await Promise.all(
    files.map(async ([path, read]) => [/([\w-]+)\.json$/.exec(path)![1], await read()]),
  );
  if (wanted !== wantedLanguage.peek()) return;
  speak(wanted, Object.fromEntries(texts));
  document.documentElement.lang = language.value = wanted;
}
