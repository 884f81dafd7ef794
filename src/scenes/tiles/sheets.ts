const sheets = import.meta.glob<string>('../../../assets/art/*.svg', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Every drawing of the game, as SVG definitions. The page and the board's atlas both draw from these. */
export const SHEETS = Object.values(sheets).join('');

/** The side of a drawing, in the sheets' units. */
export const UNIT = 64;

/**
 * The look of one cell: the ids of its drawings from the bottom up, each with any classes of
 * assets/art/palette.css, as in `floor d3.n3`.
 */
export type Tile = string;

export function layersOf(tile: Tile): { href: string; class: string }[] {
  return tile.split(' ').map((layer) => {
    const [id, ...classes] = layer.split('.');
    return { href: `#${id}`, class: classes.join(' ') };
  });
}
