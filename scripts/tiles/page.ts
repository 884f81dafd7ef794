// The page behind scripts/tiles.ts. It draws with the atlas's own code, and needs no Phaser.
import { Face } from '../../src/core/minesweeper/position.ts';
import { PLACES, type Place } from '../../src/play/places.ts';
import { CAVE_TILES } from '../../src/scenes/tiles/cave.ts';
import { type TileStyle, drawTiles } from '../../src/scenes/tiles/drawing.ts';
import * as maze from '../../src/scenes/tiles/maze.ts';
import { MINES_TILES, faceTile, oddsTile } from '../../src/scenes/tiles/minesweeper.ts';
import * as route from '../../src/scenes/tiles/route.ts';
import type { Tile } from '../../src/scenes/tiles/sheets.ts';

const THEMES = ['light', 'dark'];
const MAZE_PLACES = PLACES.filter((place) => place !== 'classic');
const MAZE = ['B.#..o.H.#.', '.@#.####...', '..!.#T.#.#r', '###.#....#.', '.R..f.##.!.', '.#.!..##F.E'];
const BURIED = ['B..1-a---c-', '.b.2?c-H---', '.a@3-bbd---', '112?-----d-', '--R--z--F-E'];
const MINES = ['001F--%%---q', '0123F2%s--X-', '1F45678m-*w-', '--------c---'];
const PAGE_TILES = ['mole-tense', 'mole-asleep', 'clean', 'life-lost', 'medal'];

/** Each cell is its tiles, from the bottom up. */
async function show(cells: Tile[][], cols: number, style: TileStyle): Promise<void> {
  const { canvas: atlas, frames } = await drawTiles(cells.flat(), style);
  const { size } = style;
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.width = cols * size;
  canvas.height = Math.ceil(cells.length / cols) * size;
  cells.forEach((tiles, cell) => {
    const [left, top] = [(cell % cols) * size, Math.floor(cell / cols) * size];
    for (const tile of tiles) {
      const { x, y } = frames.find((frame) => frame.tile === tile)!;
      canvas.getContext('2d')!.drawImage(atlas, x, y, size, size, left, top, size, size);
    }
  });
}

function mazeCells(rows: string[]): Tile[][] {
  const size = { rows: rows.length, cols: rows[0].length };
  const signs = rows.join('');
  return [...signs].map((sign, cell) => {
    const tiles = [maze.groundTile(size, signs, cell), maze.ornamentTile(size, signs, cell)];
    if (/[!RFHT]/.test(sign)) tiles.push(maze.itemTile(sign));
    if (/[orf]/.test(sign)) tiles.push(maze.comingTile(sign === 'o' ? '!' : sign.toUpperCase()));
    if (sign === '@') tiles.push(route.REACHABLE, maze.MOLE.s);
    return tiles.filter((tile) => tile !== undefined);
  });
}

/** A letter in lower case is a wall with its count: `z` is 0, `a` 1, and so on. */
function buriedCells(rows: string[]): Tile[][] {
  const size = { rows: rows.length, cols: rows[0].length };
  const signs = rows.join('');
  const walls = signs.replace(/[a-z]/g, '#');
  return [...signs].map((sign, cell) => {
    const [ground, covered] = [maze.groundTile(size, walls, cell, true), maze.coveredTile(size, cell)];
    if (walls[cell] === '#') return [ground, maze.countTile('zabcd'.indexOf(sign), 'wall')];
    if (/\d/.test(sign)) return [ground, maze.countTile(Number(sign), 'floor')];
    if (sign === '@') return [ground, maze.MOLE.d];
    if (/[.B]/.test(sign)) return [ground];
    return [covered, { '-': 'blank', '?': 'flag', E: maze.STAIRS }[sign] ?? sign];
  });
}

function minesCells(rows: string[]): Tile[][] {
  const faces: Record<string, number> = {
    F: Face.flag,
    X: Face.hit,
    '*': Face.mine,
    w: Face.wrongFlag,
    q: Face.question,
  };
  const marks: Record<string, Tile[]> = {
    '%': [oddsTile(0.33)],
    s: ['is-safe'],
    m: ['is-mine'],
    c: [oddsTile(0.5), 'clue'],
  };
  return rows.flatMap((signs, row) =>
    [...signs].map((sign, col) => [
      faceTile(/\d/.test(sign) ? Number(sign) : (faces[sign] ?? Face.covered), row, col),
      ...(marks[sign] ?? []),
    ]),
  );
}

async function showBoards(cells: Tile[][], cols: number, places: Place[], sizes: number[]): Promise<void> {
  for (const size of sizes)
    for (const place of places) for (const theme of THEMES) await show(cells, cols, { size, theme, place });
}

const SHEETS: Record<string, () => Promise<void>> = {
  async tiles() {
    const alike = /wall-|^heat|\.step|^d\S+shrunk|^line|d[4-8]\./;
    const all = new Set([
      ...maze.MAZE_TILES,
      ...CAVE_TILES,
      ...PAGE_TILES,
      ...MINES_TILES,
      ...route.ROUTE_TILES,
    ]);
    const cells = [
      ...[...all].filter((tile) => !alike.test(tile)).map((tile) => [tile]),
      [...route.stepTiles(5), route.SHUFFLE_MARK],
      route.stepTiles(28, 'later'),
      route.stepTiles(99, 'costly'),
      [route.routeTile(['w', 'd'])],
      [route.routeTile(['a', 'd'])],
    ].map((tiles) => ['floor slab', ...tiles]);
    await showBoards(cells, 14, ['garden'], [64, 24, 16]);
  },
  mazes: () => showBoards(mazeCells(MAZE), MAZE[0].length, MAZE_PLACES, [42]),
  buried: () => showBoards(buriedCells(BURIED), BURIED[0].length, MAZE_PLACES, [42]),
  mines: () => showBoards(minesCells(MINES), MINES[0].length, ['garden', 'classic'], [64, 24, 16]),
  async scenery() {
    for (const place of MAZE_PLACES) {
      for (const time of ['day', 'night']) {
        const image = document.body.appendChild(new Image(470, 264));
        image.src = `/assets/art/scenery/${place}.svg#${time}`;
        await image.decode();
      }
    }
  },
};

await SHEETS[location.search.slice(1)]();
document.body.dataset.drawn = '';
