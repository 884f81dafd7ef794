// The board's own drawings, used in the page: icons, illustrations and thumbnails.
import type { VNode } from 'preact';
import { type Size, area, pointOf } from '../../core/grid.ts';
import { Face } from '../../core/minesweeper/position.ts';
import { MOLE, comingTile, groundTile, itemTile } from '../../scenes/tiles/maze.ts';
import { faceTile } from '../../scenes/tiles/minesweeper.ts';
import { range } from '../../core/range.ts';
import { type Tile, UNIT, layersOf } from '../../scenes/tiles/sheets.ts';

function Layers({ tile }: { tile: Tile }): VNode {
  return (
    <>
      {layersOf(tile).map((layer, index) => (
        <use key={index} {...layer} />
      ))}
    </>
  );
}

export function Art({ tile }: { tile: Tile }): VNode {
  return (
    <svg class="art" viewBox={`0 0 ${UNIT} ${UNIT}`} aria-hidden>
      <Layers tile={tile} />
    </svg>
  );
}

function Diorama({ size, tileAt }: { size: Size; tileAt: (cell: number) => Tile }): VNode {
  return (
    <svg
      class="diorama"
      viewBox={`0 0 ${size.cols * UNIT} ${size.rows * UNIT}`}
      style={{ '--cols': size.cols }}
      aria-hidden
    >
      <rect width="100%" height="100%" rx="12" fill="var(--floor)" />
      {range(area(size)).map((cell) => {
        const [row, col] = pointOf(size, cell);
        // Floors are left to the backdrop and the rest overlaps a little, or a scaled picture would show seams.
        const tile = tileAt(cell).replace(/^floor\S* ?/, '');
        return (
          tile && (
            <g key={cell} transform={`translate(${col * UNIT - 0.6} ${row * UNIT - 0.6}) scale(1.02)`}>
              <Layers tile={tile} />
            </g>
          )
        );
      })}
    </svg>
  );
}

function sketch(rows: readonly string[]): { size: Size; signs: string } {
  return { size: { rows: rows.length, cols: rows[0].length }, signs: rows.join('') };
}

/** A level's signs. In lower case a bonus is its landing mark, as `o` is a mine's; a digit is a wall with its count. */
export function MazeSketch({ rows }: { rows: readonly string[] }): VNode {
  const { size, signs } = sketch(rows);
  const ground = signs.replace(/\d/g, '#');
  const tileAt = (cell: number): Tile => {
    const sign = signs[cell];
    if (sign === 'B') return MOLE.d;
    if (/\d/.test(sign)) return `${groundTile(size, ground, cell, true)} d${sign}.white.raised`;
    if (/[orfht]/.test(sign)) return comingTile(sign === 'o' ? '!' : sign.toUpperCase());
    if (sign === '?') return 'flag';
    return /[!RFHT]/.test(sign) ? itemTile(sign) : groundTile(size, ground, cell);
  };
  return <Diorama size={size} tileAt={tileAt} />;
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
