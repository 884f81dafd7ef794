import type Phaser from 'phaser';
import palette from '../../assets/art/palette.css?inline';
import { SHEETS, type Tile, UNIT, layersOf } from './tiles/sheets.ts';

const COLUMNS = 12;
/** Keeps a scaled tile from sampling its neighbour. */
const GUTTER = 2;

export interface Atlas {
  readonly texture: Phaser.Textures.Texture;
  readonly size: number;
  readonly theme: string;
}

let baked = 0;

/**
 * Draws tiles from the SVG sheets at the size they will have on screen, so they are sharp at any
 * pixel ratio. Colours are baked in, since the Canvas renderer cannot tint.
 */
export async function bakeAtlas(
  textures: Phaser.Textures.TextureManager,
  tiles: readonly Tile[],
  size: number,
  theme: string,
): Promise<Atlas> {
  const pitch = size + GUTTER;
  const frames = tiles.map((tile, index) => ({
    tile,
    x: (index % COLUMNS) * pitch,
    y: Math.floor(index / COLUMNS) * pitch,
  }));
  const drawings = frames.map(({ tile, x, y }) => {
    const layers = layersOf(tile).map((layer) => `<use href="${layer.href}" class="${layer.class}"/>`);
    return `<svg x="${x}" y="${y}" width="${size}" height="${size}" viewBox="0 0 ${UNIT} ${UNIT}">${layers.join('')}</svg>`;
  });
  const canvas = document.createElement('canvas');
  canvas.width = COLUMNS * pitch;
  canvas.height = Math.ceil(tiles.length / COLUMNS) * pitch;

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${canvas.width}" height="${canvas.height}" data-theme="${theme}">` +
      `<style>${palette}</style>${SHEETS}${drawings.join('')}</svg>`,
  )}`;
  await image.decode();
  canvas.getContext('2d')!.drawImage(image, 0, 0);

  const texture = textures.create(`atlas-${baked++}`, canvas, canvas.width, canvas.height)!;
  for (const { tile, x, y } of frames) texture.add(tile, 0, x, y, size, size);
  return { texture, size, theme };
}
