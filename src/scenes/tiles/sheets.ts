import type { Place } from '../../play/places.ts';
import { type Edge, outlineOf } from './outline.ts';

/** The side of a drawing, in the sheets' units. */
export const UNIT = 64;

/**
 * The look of one cell: the ids of its drawings from the bottom up, each with any classes of
 * assets/art/palette.css, as in `floor d3.n3`. A wall is `wall`, or `wall-` and its joints.
 */
export type Tile = string;

/** What a place changes. Where its sheet has a `castle-slab`, that is drawn for `slab`. */
export interface Skin {
  readonly place: Place;
  readonly sheet: string;
  readonly edge: Edge;
}

// prettier-ignore
export const GARDEN: Skin = {
  place: 'garden',
  sheet: '',
  edge: { corner: 11, period: 21, curved: true, profile: [[0.12, 4.6], [0.88, 4.6], [1, 0]] },
};

export function markupOf(tile: Tile, skin = GARDEN): string {
  const layers = tile.split(' ').map((layer) => {
    const [id, ...classes] = layer.split('.');
    const wall = /^wall(?:-(\d{4}))?$/.exec(id);
    if (wall) return wallMarkup(outlineOf(wall[1] ?? '0000', skin.edge), skin);
    return `<use href="#${idIn(skin, id)}" class="${classes.join(' ')}"/>`;
  });
  return layers.join('');
}

/** One outline, drawn again and again from the ground up, gives walls their height. */
export function wallMarkup(outline: string, skin: Skin): string {
  const pass = (name: string, texture?: string): string =>
    `<path d="${outline}" class="wall-${name}"${texture ? ` fill="url(#${idIn(skin, texture)})"` : ''}/>`;
  return [
    ...['haze', 'shadow', 'foot', 'crown', 'face'].map((name) => pass(name)),
    pass('face-texture', 'face'),
    ...['light', 'top'].map((name) => pass(name)),
    pass('top-texture', 'top'),
  ].join('');
}

function idIn({ place, sheet }: Skin, id: string): string {
  return sheet.includes(`id="${place}-${id}"`) ? `${place}-${id}` : id;
}
