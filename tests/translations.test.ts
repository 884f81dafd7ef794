import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../src/systems/language.ts';

function textsOf(language: string) {
  const texts = new Map<string, string>();
  const add = (key: string, value: string | object) => {
    if (typeof value === 'string') texts.set(key, value);
    else for (const [name, inner] of Object.entries(value)) add(`${key}.${name}`, inner);
  };
  for (const file of readdirSync(`assets/translations/${language}`)) {
    add(
      file.replace('.json', ''),
      JSON.parse(readFileSync(`assets/translations/${language}/${file}`, 'utf8')),
    );
  }
  return texts;
}

const withoutPlural = (key: string) => key.replace(/_(zero|one|two|few|many|other)$/, '');

test('every folder of translations is a language of the game', () => {
  expect(readdirSync('assets/translations')).toEqual(LANGUAGES.toSorted());
});

test.each(LANGUAGES.slice(1))('%s has the English texts, with the same blanks to fill', (language) => {
  const blanks = (texts: Map<string, string>) => {
    const byKey: Record<string, string[]> = {};
    for (const [key, text] of texts) {
      const names = [...text.matchAll(/{{(\w+)}}/g)].map(([, name]) => name);
      byKey[withoutPlural(key)] = [...new Set([...(byKey[withoutPlural(key)] ?? []), ...names])].sort();
    }
    return byKey;
  };
  expect(blanks(textsOf(language))).toEqual(blanks(textsOf('en')));
});

// The terminal's players type the letters, and a file's faults quote its signs.
const TYPED = /^(terminal|problems|file-problems)\.|^editor\.textNote$/;

test.each([
  ['en', /assisted|\brecords?\b|\bgrade\b|\btiles?\b|\b(a|the|two|lit) counts?\b(?! for)/i],
  ['tr', /hücre|onay işaret|dağılım|derece|oyun kolu/i],
])('%s calls a bonus by its name, and keeps to one word for one thing', (language, otherWords) => {
  const strays = [...textsOf(language)].filter(([key, text]) => {
    const words = text.replace(/{{.*?}}|\([RFHT]\)/g, '');
    return !TYPED.test(key) && (otherWords.test(words) || /(?<!\p{L})[RFHT](?!\p{L})/u.test(words));
  });
  expect(strays).toEqual([]);
});
