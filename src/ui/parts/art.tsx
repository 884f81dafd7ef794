// The board's own drawings, used in the page: icons, illustrations and thumbnails.
import type { VNode } from 'preact';
import { type Size, area, pointOf } from '../../core/grid.ts';
import { Face } from '../../core/minesweeper/position.ts';
import { range } from '../../core/math.ts';
import type { Piece } from '../../scenes/tiles/cave.ts';
import {
  MOLE,
  STAIRS,
  comingTile,
  countTile,
  coveredTile,
  groundTile,
  itemTile,
  ornamentTile,
} from '../../scenes/tiles/maze.ts';
import { faceTile } from '../../scenes/tiles/minesweeper.ts';
import { outlineOf } from '../../scenes/tiles/outline.ts';
import { GARDEN, type Skin, type Tile, UNIT, markupOf, wallMarkup } from '../../scenes/tiles/sheets.ts';

export function Art({ tile, class: name }: { tile: Tile; class?: string }): VNode {
  return (
    <svg
      class={name ? `art ${name}` : 'art'}
      viewBox={`0 0 ${UNIT} ${UNIT}`}
      aria-hidden
      dangerouslySetInnerHTML={{ __html: markupOf(tile) }}
    />
  );
}

interface DioramaProps {
  readonly size: Size;
  readonly tileAt: (cell: number) => Tile;
  readonly skin?: Skin;
  /** What lies over the cells. */
  readonly pieces?: readonly Piece[];
}

/** All cells share one floor and all walls one outline, or a scaled picture would show seams. */
export function Diorama({ size, tileAt, skin = GARDEN, pieces = [] }: DioramaProps): VNode {
  let [walls, cells] = ['', ''];
  for (const cell of range(area(size))) {
    const [y, x] = pointOf(size, cell).map((at) => at * UNIT);
    const [, joints, rest] = /^(?:floor(?: |$))?(?:wall-(\d+) ?)?(.*)/.exec(tileAt(cell))!;
    if (joints) walls += outlineOf(joints, skin.edge, [x, y]);
    if (rest) cells += `<g transform="translate(${x} ${y})">${markupOf(rest, skin)}</g>`;
  }
  for (const { tile, at, shift = [0, 0], scale = 1 } of pieces) {
    const [y, x] = at.map((place, axis) => (place + shift[axis] + (1 - scale) / 2) * UNIT);
    cells += `<g transform="translate(${x} ${y}) scale(${scale})">${markupOf(tile, skin)}</g>`;
  }
  const floor = '<rect width="100%" height="100%" rx="12" fill="var(--floor)"/>';
  return (
    <svg
      class="diorama"
      data-place={skin.place}
      viewBox={`0 0 ${size.cols * UNIT} ${size.rows * UNIT}`}
      style={{ '--cols': size.cols, overflow: pieces.length > 0 ? 'visible' : undefined }}
      aria-hidden
      dangerouslySetInnerHTML={{ __html: floor + (walls && wallMarkup(walls, skin)) + cells }}
    />
  );
}

function sketch(rows: readonly string[]): { size: Size; signs: string } {
  return { size: { rows: rows.length, cols: rows[0].length }, signs: rows.join('') };
}

/** A level's signs. In lower case a bonus is its landing mark, as `o` is a mine's; a digit is a wall with its count. */
export function MazeSketch({ rows, skin }: { rows: readonly string[]; skin?: Skin }): VNode {
  const { size, signs } = sketch(rows);
  const ground = signs.replace(/\d/g, '#').replace('B', '.');
  const over = (sign: string, cell: number): Tile | undefined => {
    if (sign === 'B') return MOLE.d;
    if (/\d/.test(sign)) return countTile(Number(sign), 'wall');
    if (/[orfht]/.test(sign)) return comingTile(sign === 'o' ? '!' : sign.toUpperCase());
    if (sign === '?') return 'flag';
    return /[!RFHT]/.test(sign) ? itemTile(sign) : ornamentTile(size, signs, cell);
  };
  const tileAt = (cell: number): Tile =>
    `${groundTile(size, ground, cell)} ${over(signs[cell], cell) ?? ''}`.trim();
  return <Diorama size={size} tileAt={tileAt} skin={skin} />;
}

/** A floor of the Descent. `-` is covered and `?` flagged and `v` ticked, a digit is a count, and `z` and `y` are walls that count 0 and 2. */
export function BuriedSketch({ rows }: { rows: readonly string[] }): VNode {
  const { size, signs } = sketch(rows);
  const ground = signs.replace(/[^zy]/g, '.').replace(/[zy]/g, '#');
  const over: Record<string, Tile> = {
    B: MOLE.d,
    E: STAIRS,
    '?': 'flag',
    v: 'ticked',
    z: countTile(0, 'wall'),
    y: countTile(2, 'wall'),
  };
  const tileAt = (cell: number): Tile => {
    const sign = signs[cell];
    const under = /[-?vERFHT]/.test(sign) ? coveredTile(size, cell) : groundTile(size, ground, cell);
    const thing = /\d/.test(sign)
      ? countTile(Number(sign), 'floor')
      : /[RFHT]/.test(sign)
        ? sign
        : over[sign];
    return thing ? `${under} ${thing}` : under;
  };
  return <Diorama size={size} tileAt={tileAt} skin={{ ...GARDEN, place: 'crystal' }} />;
}

const SKETCH_FACES: Record<string, number> = { '-': Face.covered, F: Face.flag, '*': Face.mine, X: Face.hit };

/** A position's signs, with `*` and `X` for a mine shown and hit, and `v` for a cell lit as safe. */
export function MinesSketch({ rows }: { rows: readonly string[] }): VNode {
  const { size, signs } = sketch(rows);
  const tileAt = (cell: number): Tile => {
    const sign = signs[cell];
    if (sign === 'v') return `${faceTile(Face.covered, ...pointOf(size, cell))} is-safe`;
    return faceTile(SKETCH_FACES[sign] ?? Number(sign), ...pointOf(size, cell));
  };
  return <Diorama size={size} tileAt={tileAt} />;
}
