import { batch, computed, signal } from '@preact/signals-core';
import { type Cell, pointOf } from '../../core/grid.ts';
import { type MazeView, type ShownCount, canTeleportTo } from '../../core/maze/view.ts';
import { type PathPreview, previewPath, previewPathTo } from '../../core/maze/preview/path.ts';
import type { Aim, Mark } from '../pictures.ts';
import type { PlayedMaze } from './played-maze.ts';
import { countAt } from './tally.ts';

export function isMark(purpose: Aim['purpose'] | undefined): purpose is Mark {
  return purpose === 'flag' || purpose === 'tick';
}

/** The cell that the player has in mind, by a cursor or by the mouse, and what going there would do. */
export class Aiming {
  /** While there is one, the direction keys move it and not the mole. */
  readonly cursor = signal<Aim | undefined>(undefined);
  readonly #pointed = signal<Cell | undefined>(undefined);
  /** The cursor, moved to the mouse if that has stirred since the last key. */
  readonly aim = computed((): Aim | undefined => {
    const cursor = this.cursor.value;
    return cursor && { ...cursor, cell: this.#pointed.value ?? cursor.cell };
  });
  readonly target = computed(() => this.#pointed.value ?? this.cursor.value?.cell);
  readonly preview = computed(() => this.#maze.services.settings.current.value.preview);
  readonly way = computed((): PathPreview | undefined => {
    const cell = this.target.value;
    const purpose = this.cursor.value?.purpose ?? 'walk';
    if (cell === undefined || isMark(purpose)) return undefined;
    const { view, marks } = this.#maze;
    if (view.status !== 'playing' || cell === view.position) return undefined;
    const options = { preview: this.preview.value, marks: marks.value };
    if (purpose === 'walk') return previewPathTo(view, cell, options);
    return canTeleportTo(view, cell)
      ? previewPath(view, [{ kind: 'teleport', to: pointOf(view, cell) }], options)
      : undefined;
  });

  /** A count that a finger or a button has picked out, for as long as the board stays as it is. */
  readonly #picked = signal<{ count?: ShownCount; view: MazeView } | undefined>(undefined);
  /** The count that is pointed at, by any means. */
  readonly count = computed((): ShownCount | undefined => {
    const { view, marks } = this.#maze;
    const picked = this.#picked.value;
    const cell = this.target.value;
    if (cell !== undefined) return countAt(view, marks.value, cell);
    return picked?.view === view ? picked.count : undefined;
  });

  readonly #maze: PlayedMaze;
  #underMouse: Cell | undefined;

  constructor(maze: PlayedMaze) {
    this.#maze = maze;
  }

  /** Only a mouse that comes to another cell points, so one at rest stays out of the way of the keys. */
  point(cell: Cell | undefined): void {
    if (cell !== this.#underMouse) this.#pointed.value = cell;
    if (cell !== undefined) this.pick(undefined);
    this.#underMouse = cell;
  }

  pick(count: ShownCount | undefined): void {
    this.#picked.value = count && { count, view: this.#maze.view };
  }

  /** Stops following the mouse, and puts the cursor here, or away. */
  set(cursor: Aim | undefined): void {
    batch(() => {
      this.cursor.value = cursor;
      this.#pointed.value = undefined;
      this.pick(undefined);
    });
  }
}
