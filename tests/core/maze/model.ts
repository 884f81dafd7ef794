// The maze as its written rules put it, as naively as possible and sharing no code with the game.
import type { Level } from '../../../src/core/maze/level.ts';
import type { MazeMove } from '../../../src/core/maze/moves.ts';

const WORD = 2n ** 32n;

function mix(value: bigint): bigint {
  let x = (value + 0x9e3779b9n) % WORD;
  x ^= x >> 16n;
  x = (x * 0x85ebca6bn) % WORD;
  x ^= x >> 13n;
  x = (x * 0xc2b2ae35n) % WORD;
  return x ^ (x >> 16n);
}

export class Model {
  steps = 0;
  shuffles = 0;
  won = false;
  bag: Record<string, number> = { R: 0, F: 0, H: 0, T: 0 };
  position: number;
  readonly #level: Level;
  readonly #seed: number;
  readonly #ground: string[];
  readonly #landing: number[] = [];
  readonly #items: { sign: string; cell: number | undefined }[] = [];
  #trail: number[];

  constructor(level: Level, seed: number) {
    this.#level = level;
    this.#seed = seed;
    this.#ground = [...level.signs].map((sign, cell) => {
      if ('#BE'.includes(sign)) return sign;
      this.#landing.push(cell);
      if (sign !== '.') this.#items.push({ sign, cell });
      return '.';
    });
    this.position = level.signs.indexOf('B');
    this.#trail = [this.position];
  }

  /** With the mines, hidden or not. */
  get board(): string[] {
    return this.#ground.map((sign, cell) => this.#items.find((item) => item.cell === cell)?.sign ?? sign);
  }

  get counts(): Map<number, number> {
    const counts = new Map<number, number>();
    const { board } = this;
    board.forEach((sign, cell) => {
      if (this.#level.rules.mines !== 'hidden' || (sign !== '#' && !this.#trail.includes(cell))) return;
      const touches = (other: number) => Math.max(...this.#apart(cell, other)) === 1;
      counts.set(cell, board.filter((what, other) => what === '!' && touches(other)).length);
    });
    return counts;
  }

  /** False if the move is refused. */
  play(move: MazeMove): boolean {
    if (this.won || !this.#make(move)) return false;
    this.won = this.#ground[this.position] === 'E';
    if (!this.won && this.steps % 5 === 0) this.#shuffle();
    this.#trail.push(this.position);
    return true;
  }

  #make(move: MazeMove): boolean {
    const { rows, cols, rules } = this.#level;
    const [teleport, hidden] = [rules.teleport, rules.mines === 'hidden'];
    if (move.kind === 'h') {
      if (this.bag.H === 0) return false;
      this.bag.H--;
      this.steps = Math.max(0, this.steps - 2);
      return true;
    }
    const [r, c] = [Math.floor(this.position / cols), this.position % cols];
    const around = { w: [r - 1, c], a: [r, c - 1], s: [r + 1, c], d: [r, c + 1] };
    const [row, col] = move.kind === 'teleport' ? move.to : around[move.direction];
    if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
    const target = row * cols + col;
    const sign = this.board[target];
    if (move.kind === 'teleport') {
      const [down, across] = this.#apart(this.position, target);
      if (this.bag.T === 0 || sign === '#' || target === this.position) return false;
      if ((sign === '!' && !hidden) || (teleport !== 'anywhere' && down + across > teleport)) return false;
      this.bag.T--;
    }
    this.steps++;
    if (sign === '#') {
      if (this.bag.R === 0) return true;
      this.bag.R--;
      this.#ground[target] = '.';
    }
    if ('RFHT'.includes(sign)) this.bag[sign]++;
    if (sign === '!' && this.bag.F > 0) this.bag.F--;
    else if (sign === '!') this.steps += 5;
    for (const item of this.#items) if (item.cell === target) item.cell = undefined;
    this.position = target;
    return true;
  }

  #shuffle(): void {
    const round = mix(mix(BigInt(this.#seed)) + BigInt(++this.shuffles));
    const list = [...this.#landing];
    const n = this.#items.length;
    for (let i = 0; i <= n; i++) {
      const j = i + Number(mix(round + BigInt(i)) % BigInt(list.length - i));
      [list[i], list[j]] = [list[j], list[i]];
    }
    this.#items.forEach((item, i) => {
      if (item.cell !== undefined) item.cell = list[i] === this.position ? list[n] : list[i];
    });
    this.#trail = [];
  }

  #apart(a: number, b: number): number[] {
    const { cols } = this.#level;
    return [Math.abs(Math.floor(a / cols) - Math.floor(b / cols)), Math.abs((a % cols) - (b % cols))];
  }
}
