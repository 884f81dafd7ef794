import { signal } from '@preact/signals-core';
import { type TOptions, createInstance } from 'i18next';
import type { Problem } from '../core/problem.ts';
import type { TextKey } from './text-keys.ts';

/** Each has a folder in assets/translations. */
export const LANGUAGES = ['en', 'tr'] as const;
export type Language = (typeof LANGUAGES)[number];

const i18n = createInstance();
// Texts reach the page as text nodes and the terminal as they are, so escaping would only garble them.
void i18n.init({
  initAsync: false,
  fallbackLng: false,
  interpolation: { escapeValue: false },
  resources: {},
});

/** Whatever reads a text follows this, so nothing keeps the words of the language before. */
const current = signal({ language: 'en' as Language, plainTexts: new Map<TextKey, string>() });

/** The first of the user's locales, such as `tr-TR` or `tr_TR.UTF-8`, that the game speaks. */
export function languageOf(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}

/** `texts` holds files of assets/translations by name, which is the first part of each key. */
export function setLanguage(language: Language, texts: Record<string, object>): void {
  i18n.addResourceBundle(language, 'translation', texts);
  void i18n.changeLanguage(language);
  current.value = { language, plainTexts: new Map() };
}

export function currentLanguage(): Language {
  return current.value.language;
}

/** A text without values is looked up once, since every key press renders dozens of them again. */
export function t(key: TextKey, values?: TOptions): string {
  if (values) return firstText([key], values);
  const { plainTexts } = current.value;
  if (!plainTexts.has(key)) plainTexts.set(key, firstText([key], {}));
  return plainTexts.get(key)!;
}

/** For a key that only some cases have, such as one made from a library's error code. */
export function tOr(key: string, fallback: TextKey, values: TOptions = {}): string {
  return firstText([key, fallback], values);
}

export function explain({ code, details }: Problem): string {
  return firstText([`problems.${code}`, `file-problems.${code}`], details);
}

function firstText(keys: string[], values: TOptions): string {
  const { count, context } = values;
  return i18n.t(keys, { lng: currentLanguage(), replace: values, count, context }) as string;
}
