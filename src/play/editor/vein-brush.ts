import { signal } from '@preact/signals-core';
import type { Cell } from '../../core/grid.ts';
import { type EditRefusal, addToVein, outOfVein } from '../../core/maze/edit.ts';
import type { Level } from '../../core/maze/level.ts';

/** Draws one vein at a time. */
export class VeinBrush {
  /** The first cell of a new vein. A level cannot hold it until there is a second. */
  readonly loose = signal<Cell | undefined>(undefined);
  /** The cells that the vein in hand had last. Any of them finds it again, after an undo too. */
  #inHand: readonly Cell[] = [];

  beginAnother(): void {
    this.loose.value = undefined;
    this.#inHand = [];
  }

  erase(level: Level, cell: Cell): Level {
    if (cell === this.loose.value) this.loose.value = undefined;
    return outOfVein(level, cell);
  }

  /** A fresh press on a cell of the vein in hand takes the cell out, and on one of another vein picks that vein up. */
  paint(level: Level, cell: Cell, isFresh: boolean): Level | EditRefusal {
    const { veins } = level.rules;
    const held = veins.find((vein) => vein.some((other) => this.#inHand.includes(other)));
    const owner = veins.find((vein) => vein.includes(cell));
    if (owner || cell === this.loose.value) {
      if (!isFresh) return level;
      this.loose.value = undefined;
      this.#inHand = owner ?? [];
      return owner === held ? outOfVein(level, cell) : level;
    }
    const index = held ? veins.indexOf(held) : veins.length;
    const loose = this.loose.value;
    const next = addToVein(level, index, loose === undefined ? [cell] : [loose, cell]);
    if (typeof next === 'string') return next;
    const isAlone = !held && loose === undefined;
    this.loose.value = isAlone ? cell : undefined;
    this.#inHand = isAlone ? [] : next.rules.veins[index];
    return isAlone ? level : next;
  }
}
