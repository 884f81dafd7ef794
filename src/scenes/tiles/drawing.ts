import palette from '../../../assets/art/palette.css?inline';
import places from '../../../assets/art/places.css?inline';
import type { Direction } from '../../core/grid.ts';
import type { Place } from '../../play/places.ts';
import { CLOCKWISE } from '../../systems/upright.ts';
import { turnedJoints } from './outline.ts';
import { type Tile, UNIT, markupOf } from './sheets.ts';
import { skinOf } from './skins.ts';

const SHEETS = Object.values(
  import.meta.glob<string>('../../../assets/art/*.svg', { query: '?raw', import: 'default', eager: true }),
).join('');

/** Keeps a scaled tile from sampling its neighbour. */
const GUTTER = 2;

/** All that the pixels of a tile depend on. */
export interface TileStyle {
  readonly size: number;
  readonly theme: string;
  readonly colourBlind?: boolean;
  readonly place: Place;
  /** For a board that is shown a quarter clockwise. */
  readonly turned?: boolean;
}

export interface Drawing {
  readonly canvas: HTMLCanvasElement;
  readonly frames: readonly { tile: Tile; x: number; y: number }[];
}

/** Draws tiles side by side. The canvas is about square, since a texture's longest side is what is limited. */
export async function drawTiles(tiles: readonly Tile[], style: TileStyle): Promise<Drawing> {
  const { size, theme, colourBlind, place, turned } = style;
  const skin = skinOf(place);
  const pitch = size + GUTTER;
  const distinct = [...new Set(tiles)];
  const columns = Math.ceil(Math.sqrt(distinct.length));
  const frames = distinct.map((tile, index) => ({
    tile,
    x: (index % columns) * pitch,
    y: Math.floor(index / columns) * pitch,
  }));
  const drawings = frames.map(
    ({ tile, x, y }) =>
      `<svg x="${x}" y="${y}" width="${size}" height="${size}" viewBox="0 0 ${UNIT} ${UNIT}">${markupOf(turned ? turnedTile(tile) : tile, skin)}</svg>`,
  );
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = columns * pitch;

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${canvas.width}" height="${canvas.height}" data-theme="${theme}"${colourBlind ? ' data-colour-blind=""' : ''}>` +
      `<style>${palette}${places}</style>` +
      `<g data-place="${place}">${SHEETS}${skin.sheet}${drawings.join('')}</g></svg>`,
  )}`;
  await image.decode();
  // The hint keeps the canvas in main memory, where a graphics reset does not wipe it.
  canvas.getContext('2d', { willReadFrequently: true })!.drawImage(image, 0, 0);
  return { canvas, frames };
}

/** What joins or points at its neighbours turns with the board. All else stays upright, and lit from above. */
function turnedTile(tile: Tile): Tile {
  return tile
    .replace(/wall-(\d{4})/, (_, joints: string) => `wall-${turnedJoints(joints)}`)
    .replace(/point-([wasd])/g, (_, direction: Direction) => `point-${CLOCKWISE[direction]}`);
}
