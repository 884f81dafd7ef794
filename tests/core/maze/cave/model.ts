// A cave as its written rules put it: a grid of tiles that is really turned, sharing no code with the game.
import type { Level } from '../../../../src/core/maze/level.ts';
import type { MazeMove } from '../../../../src/core/maze/moves.ts';

interface Tile {
  id: number;
  sign: string;
  open: boolean;
  blocksLight: boolean;
}

export class CaveModel {
  steps = 0;
  turns = 0;
  gems = 0;
  bag = { R: 0, F: 0, H: 0, T: 0 };
  grid: Tile[][];
  mole: Tile;
  /** Every count that has been on the screen, over the tiles that were covered then. */
  readonly shown: { tiles: number[]; mines: number }[] = [];

  constructor(readonly level: Level) {
    const tiles = [...level.signs].map((sign, id) => ({
      id,
      sign,
      open: false,
      blocksLight: '#L'.includes(sign),
    }));
    this.grid = Array.from({ length: level.rows }, (_, row) =>
      tiles.slice(row * level.cols, (row + 1) * level.cols),
    );
    this.mole = tiles.find(({ sign }) => sign === 'B')!;
    this.#uncover();
  }

  get state() {
    const { steps, turns, gems, bag, grid } = this;
    const faceOf = (tile: Tile) =>
      tile.sign === 'L' ? 'L' : tile.open || tile.sign === '#' ? minesIn(this.#around(tile)) : '-';
    return {
      status: this.mole.sign === 'E' ? 'won' : 'playing',
      steps,
      turns,
      gems,
      bag,
      shuffles: 0,
      refused: 0,
      position: this.#placeOf(this.mole),
      board: grid.map((row) => row.map(({ sign }) => sign).join('')),
      counts: grid.map((row) => row.map(faceOf).join('')),
      lanterns: this.#lights().map(minesIn),
      veins: this.#veins().map(minesIn),
    };
  }

  /** False if the move is refused. */
  play(move: MazeMove) {
    if (this.mole.sign === 'E' || !this.#make(move)) return false;
    this.#uncover();
    if (this.mole.sign === 'E' || this.steps % 5 !== 0 || this.level.rules.wheels.length === 0) return true;
    const before = this.grid.map((row) => [...row]);
    for (const { top, left, side } of this.level.rules.wheels)
      for (let r = 0; r < side; r++)
        for (let c = 0; c < side; c++) this.grid[top + r][left + c] = before[top + side - 1 - c][left + r];
    this.turns++;
    this.#uncover();
    return true;
  }

  #make(move: MazeMove) {
    if (move.kind === 'wait') return this.level.rules.wheels.length > 0 && ++this.steps > 0;
    if (move.kind === 'h') {
      if (this.bag.H === 0) return false;
      this.bag.H--;
      this.steps = Math.max(this.steps - 2, 0);
      return true;
    }
    const [r, c] = this.#placeOf(this.mole);
    const [row, col] =
      move.kind === 'teleport'
        ? move.to
        : { w: [r - 1, c], a: [r, c - 1], s: [r + 1, c], d: [r, c + 1] }[move.direction];
    const tile = this.grid[row]?.[col];
    if (!tile) return false;
    if (move.kind === 'teleport') {
      if (this.bag.T === 0 || '#L'.includes(tile.sign) || tile === this.mole) return false;
      this.bag.T--;
    }
    this.steps++;
    if (tile.sign === 'L' || (tile.sign === '#' && this.bag.R === 0)) return true;
    if (tile.sign === '#') this.bag.R--;
    if (tile.sign === 'G') this.gems++;
    if (tile.sign in this.bag) this.bag[tile.sign]++;
    if (tile.sign === '!' && this.bag.F > 0) this.bag.F--;
    else if (tile.sign === '!') this.steps += 5;
    if (!'BE'.includes(tile.sign)) tile.sign = '.';
    this.mole = tile;
    return true;
  }

  #uncover() {
    const tiles = this.grid.flat();
    this.mole.open = true;
    for (let pass = 0; pass < tiles.length; pass++) {
      const zeros = tiles.filter((tile) => tile.open && minesIn(this.#around(tile)) === 0);
      const next = zeros
        .flatMap((zero) => this.#around(zero))
        .filter(({ sign, open }) => !open && !'#L'.includes(sign));
      if (next.length === 0) break;
      for (const tile of next) tile.open = true;
    }
    const counting = tiles.filter(({ open, sign }) => open || sign === '#');
    for (const set of [...counting.map((tile) => this.#around(tile)), ...this.#lights(), ...this.#veins()])
      this.shown.push({ tiles: set.filter(({ open }) => !open).map(({ id }) => id), mines: minesIn(set) });
  }

  #placeOf(tile: Tile) {
    const row = this.grid.findIndex((tiles) => tiles.includes(tile));
    return [row, this.grid[row].indexOf(tile)];
  }

  #around(tile: Tile) {
    const [row, col] = this.#placeOf(tile);
    return [-1, 0, 1].flatMap((r) =>
      [-1, 0, 1].flatMap((c) => (r || c ? (this.grid[row + r]?.[col + c] ?? []) : [])),
    );
  }

  #lights() {
    return this.grid
      .flat()
      .filter(({ sign }) => sign === 'L')
      .map((lantern) =>
        [
          [0, 1],
          [1, 0],
          [0, -1],
          [-1, 0],
        ].flatMap(([down, across]) => {
          const ray = [];
          let [row, col] = this.#placeOf(lantern);
          while (this.grid[(row += down)]?.[(col += across)]?.blocksLight === false)
            ray.push(this.grid[row][col]);
          return ray;
        }),
      );
  }

  #veins() {
    return this.level.rules.veins.map((ids) => this.grid.flat().filter(({ id }) => ids.includes(id)));
  }
}

const minesIn = (tiles: Tile[]) => tiles.filter(({ sign }) => sign === '!').length;
