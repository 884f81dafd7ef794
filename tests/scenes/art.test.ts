import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/range.ts';
import { PLACES } from '../../src/play/places.ts';
import { MAZE_TILES, coveredTile, groundTile, ornamentTile } from '../../src/scenes/tiles/maze.ts';
import { MINES_TILES } from '../../src/scenes/tiles/minesweeper.ts';
import { allJoints } from '../../src/scenes/tiles/outline.ts';
import { ROUTE_TILES } from '../../src/scenes/tiles/route.ts';
import { markupOf } from '../../src/scenes/tiles/sheets.ts';
import { skinOf } from '../../src/scenes/tiles/skins.ts';

const read = (path: string) => readFileSync(`assets/${path}`, 'utf8');
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);
const sheets = readdirSync('assets/art')
  .filter((name) => name.endsWith('.svg'))
  .map((name) => read(`art/${name}`))
  .join('');

/** The colours of the first rule that has `selector`. */
function coloursOf(css: string, selector: string): Record<string, string> {
  const rule = css.slice(css.indexOf(`${selector} {`)).split('}')[0];
  return Object.fromEntries(
    [...rule.matchAll(/--([\w-]+): ?(#\w+)/g)].map(([, name, colour]) => [name, colour]),
  );
}

/** As WCAG 2 defines it. */
function contrast(...colours: [string, string]) {
  const [dark, light] = colours
    .map((colour) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
        const value = parseInt(colour.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
        return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return light / dark;
}

test('the ground of any maze is in the atlas', () => {
  expect(allJoints()).toHaveLength(47);
  const size = { rows: 5, cols: 6 };
  const mazes = fc.array(fc.constantFrom(...'###..BE!'), { minLength: 30, maxLength: 30 });
  const baked = fc.property(mazes, fc.boolean(), (signs, bare) =>
    range(30)
      .flatMap((cell) => [
        groundTile(size, signs, cell, bare),
        ornamentTile(size, signs, cell),
        coveredTile(size, cell),
      ])
      .every((tile) => tile === undefined || MAZE_TILES.includes(tile)),
  );
  fc.assert(baked, { seed: 1 });
});

describe.each(PLACES)('%s', (place) => {
  test('has every drawing that a tile names, once', () => {
    const skin = skinOf(place);
    const ids = found(sheets + skin.sheet, / id="(.+?)"/g);
    const markup = [...MAZE_TILES, ...MINES_TILES, ...ROUTE_TILES]
      .map((tile) => markupOf(tile, skin))
      .join('');
    const named = new Set(found(markup + sheets + skin.sheet, /(?:href="|url\()#([\w-]+)/g));
    expect([...named].filter((id) => !ids.includes(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(skin.sheet === '').toBe(place === 'garden');
  });

  test.each(['day', 'night'])('is legible by %s', (time) => {
    const night = time === 'night';
    const shared = (path: string) => ({
      ...coloursOf(read(path), ':root'),
      ...(night && coloursOf(read(path), ":root[data-theme='dark']")),
    });
    const own = coloursOf(
      read('art/places.css'),
      `${night ? "[data-theme='dark'] " : ''}[data-place='${place}']`,
    );
    const colours = { ...shared('art/palette.css'), ...shared('styles/base.css'), ...own };
    const scenery =
      place === 'classic'
        ? {}
        : coloursOf(read(`art/scenery/${place}.svg`), night ? ':target + .scene' : '.scene');
    const pairs: (readonly [string, string, number])[] = [
      ...range(8).map((count) => [`n${count + 1}`, 'slab-alt', 4.5] as const),
      ...range(8).map((count) => [`n${count + 1}`, 'slab', 4.5] as const),
      ['mine-light', 'slab', 4],
      ['wall', 'slab', 1.9],
      // The classic skin tells covered cells by their bevel.
      [place === 'classic' ? 'cover-edge' : 'cover', place === 'classic' ? 'cover-light' : 'slab', 1.6],
      ...Object.keys(scenery).map((tone) => ['muted', tone, 4.5] as const),
    ];
    const all: Record<string, string> = { ...colours, ...scenery };
    const weak = pairs.flatMap(([a, b, least]) =>
      contrast(all[a], all[b]) >= least ? [] : `${a} on ${b}: ${contrast(all[a], all[b]).toFixed(2)}`,
    );
    expect(weak).toEqual([]);
  });
});
