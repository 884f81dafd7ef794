/** A clip of more patches than this costs more than drawing everything. */
const MAX_PATCHES = 32;

/** A square on the canvas, and a number that changes whenever its look does. */
export interface Stamp {
  x: number;
  y: number;
  side: number;
  look: number;
}

export function blend(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ Math.round(value * 256), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/**
 * Finds the part of a frame that differs from the one before. Without a graphics card a frame costs
 * what its pixels cost, and most keys change two cells. The canvas is cut into patches along the board's
 * grid, each patch hashes the stamps that touch it, and only patches whose hash changed are drawn again.
 */
export class Damage {
  #grid = { x: 0, y: 0, side: 0, across: 0, down: 0 };
  #before = new Int32Array();
  #now = new Int32Array();

  /** The canvas has been wiped, or drawn on by other means. */
  forget(): void {
    this.#grid.side = 0;
  }

  /** Clips `context` to what changed, and tells which stamps must be drawn for that. */
  clip(
    context: CanvasRenderingContext2D,
    cell: Omit<Stamp, 'look'>,
    stamps: readonly Stamp[],
  ): (stamp: Stamp) => boolean {
    const fresh = this.#align(context.canvas, cell);
    const [now, before] = [this.#before.fill(0), this.#now];
    [this.#now, this.#before] = [now, before];
    for (const stamp of stamps) {
      const look = blend(blend(stamp.look, stamp.x), stamp.y);
      this.#somePatch(stamp, (patch) => void (now[patch] = blend(now[patch], look / 256)));
    }
    const changed: number[] = [];
    for (let patch = 0; patch < now.length; patch++) if (now[patch] !== before[patch]) changed.push(patch);
    if (fresh || changed.length > MAX_PATCHES) return () => true;

    const { x, y, side, across } = this.#grid;
    context.beginPath();
    for (const patch of changed)
      context.rect(x + (patch % across) * side, y + Math.floor(patch / across) * side, side, side);
    context.clip();
    return (stamp) => this.#somePatch(stamp, (patch) => now[patch] !== before[patch]);
  }

  /** Returns whether the grid moved, which leaves nothing to compare with. */
  #align({ width, height }: HTMLCanvasElement, { x: left, y: top, side }: Omit<Stamp, 'look'>): boolean {
    const [x, y] = [left, top].map((edge) => edge - Math.ceil(edge / side) * side);
    if (x === this.#grid.x && y === this.#grid.y && side === this.#grid.side) return false;
    const [across, down] = [Math.ceil((width - x) / side), Math.ceil((height - y) / side)];
    this.#grid = { x, y, side, across, down };
    this.#before = new Int32Array(across * down);
    this.#now = new Int32Array(across * down);
    return true;
  }

  #somePatch(stamp: Stamp, test: (patch: number) => boolean | undefined): boolean {
    const { x, y, side, across, down } = this.#grid;
    const [right, bottom] = [
      Math.min((stamp.x + stamp.side - x) / side, across),
      Math.min((stamp.y + stamp.side - y) / side, down),
    ];
    for (let row = Math.max(Math.floor((stamp.y - y) / side), 0); row < bottom; row++) {
      for (let col = Math.max(Math.floor((stamp.x - x) / side), 0); col < right; col++)
        if (test(row * across + col)) return true;
    }
    return false;
  }
}
