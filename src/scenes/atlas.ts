import type Phaser from 'phaser';
import { type TileStyle, drawTiles } from './tiles/drawing.ts';
import type { Tile } from './tiles/sheets.ts';

export interface Atlas extends TileStyle {
  readonly texture: Phaser.Textures.Texture;
}

let baked = 0;

/**
 * Draws tiles from the SVG sheets at the size they will have on screen, so they are sharp at any
 * pixel ratio. Colours are baked in, since the Canvas renderer cannot tint.
 */
export async function bakeAtlas(
  textures: Phaser.Textures.TextureManager,
  tiles: readonly Tile[],
  style: TileStyle,
): Promise<Atlas> {
  const { canvas, frames } = await drawTiles(tiles, style);
  const texture = textures.create(`atlas-${baked++}`, canvas, canvas.width, canvas.height)!;
  for (const { tile, x, y } of frames) texture.add(tile, 0, x, y, style.size, style.size);
  return { ...style, texture };
}

export function isBakedAs(atlas: Atlas | undefined, style: TileStyle): boolean {
  return Object.entries(style).every(([name, value]) => atlas?.[name as keyof TileStyle] === value);
}
