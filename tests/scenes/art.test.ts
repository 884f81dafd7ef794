import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/math.ts';
import { PLACES } from '../../src/play/places.ts';
import { CAVE_TILES } from '../../src/scenes/tiles/cave.ts';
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

const linear = (colour: string) =>
  [1, 3, 5]
    .map((at) => parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
const dot = (a: number[], b: number[]) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const LUMINANCE = [0.2126, 0.7152, 0.0722];

/** As WCAG 2 defines it. */
function contrast(...colours: [string, string]) {
  const [dark, light] = colours.map((colour) => dot(LUMINANCE, linear(colour)) + 0.05).sort((a, b) => a - b);
  return light / dark;
}

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
// prettier-ignore
const EYES = {
  none: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
};

/** How far apart two colours look to an eye, as ΔE in CIELAB. */
function difference(eye: number[][], ...colours: [string, string]) {
  const [a, b] = colours.map((colour) => {
    const seen = eye.map((row) => Math.min(Math.max(dot(row, linear(colour)), 0), 1));
    const [x, y, z] = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]]
      .map((row) => dot(row, seen))
      .map((value) => (value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16 / 116));
    return [116 * y, 500 * (x - y), 200 * (y - z)];
  });
  return Math.hypot(...a.map((value, index) => value - b[index]));
}

const safeColours = (night: boolean) =>
  coloursOf(read('art/palette.css'), `:root[data-colour-blind]${night ? "[data-theme='dark']" : ''}`);

test.each(Object.entries(EYES))(
  'with the colour-blind colours, an eye with %s tells all numbers apart, and a flag from the turf',
  (_, eye) => {
    for (const night of [false, true]) {
      const colours = safeColours(night);
      const { turf } = coloursOf(read('art/palette.css'), night ? ":root[data-theme='dark']" : ':root');
      expect(difference(eye, colours.flag, turf)).toBeGreaterThan(30);
      for (const a of range(8))
        for (const b of range(a))
          expect(
            difference(eye, colours[`n${a + 1}`], colours[`n${b + 1}`]),
            `${a + 1} and ${b + 1}`,
          ).toBeGreaterThan(a < 6 ? 20 : 15);
    }
  },
);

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
    const markup = [...MAZE_TILES, ...CAVE_TILES, ...MINES_TILES, ...ROUTE_TILES]
      .map((tile) => markupOf(tile, skin))
      .join('');
    const named = new Set(found(markup + sheets + skin.sheet, /(?:href="|url\()#([\w-]+)/g));
    expect([...named].filter((id) => !ids.includes(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
    expect(skin.sheet === '').toBe(place === 'garden');
  });

  test.each(['day', 'night', 'day, colour-blind', 'night, colour-blind'])('is legible by %s', (time) => {
    const night = time.startsWith('night');
    const shared = (path: string) => ({
      ...coloursOf(read(path), ':root'),
      ...(night && coloursOf(read(path), ":root[data-theme='dark']")),
    });
    const own = coloursOf(
      read('art/places.css'),
      `${night ? "[data-theme='dark'] " : ''}[data-place='${place}']`,
    );
    const colours = {
      ...shared('art/palette.css'),
      ...shared('styles/base.css'),
      ...own,
      ...(time.endsWith('blind') && safeColours(night)),
    };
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
