/** In CSS pixels: the sizes that a player may choose, and the least that a finger hits reliably. */
export const CELL_SIZES = { least: 16, most: 96, finger: 24 };

/** Each scene has its own cell size. Without one, its boards fit. */
export function withCellSize(
  sizes: Record<string, number>,
  scene: string,
  size?: number,
): Record<string, number> {
  const { [scene]: _, ...others } = sizes;
  return size ? { ...others, [scene]: size } : others;
}
