/** In CSS pixels: the sizes that a player may choose, and the least that a finger hits reliably. */
export const CELL_SIZES = { least: 16, most: 96, finger: 24 };
