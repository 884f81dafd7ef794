import { type TOptions, createInstance } from 'i18next';
import type { Problem } from '../core/problem.ts';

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

/** The first of the user's locales, such as `tr-TR` or `tr_TR.UTF-8`, that the game speaks. */
export function languageOf(locales: readonly string[]): Language {
  const codes = locales.map((locale) => locale.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.includes(code as Language)) ?? 'en';
}

/** `texts` holds files of assets/translations by name, which is the first part of each key. */
export function setLanguage(language: Language, texts: Record<string, object>): void {
  i18n.addResourceBundle(language, 'translation', texts);
  void i18n.changeLanguage(language);
}

export function currentLanguage(): Language {
  return i18n.language as Language;
}

export function t(key: string | string[], values: TOptions = {}): string {
  return i18n.t(key, { replace: values, count: values.count, context: values.context }) as string;
}

export function explain({ code, details }: Problem): string {
  return t([`problems.${code}`, `file-problems.${code}`], details);
}
