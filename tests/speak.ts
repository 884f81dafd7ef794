import { readFileSync, readdirSync } from 'node:fs';
import { type Language, setLanguage } from '../src/systems/language.ts';

export function speak(language: Language) {
  const folder = `assets/translations/${language}`;
  const texts = readdirSync(folder).map((file) => [
    file.replace('.json', ''),
    JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')),
  ]);
  setLanguage(language, Object.fromEntries(texts));
}
