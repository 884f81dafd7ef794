import { batch, computed, signal } from '@preact/signals-core';
import { type Cell, pointOf } from '../../core/grid.ts';
import { type PathPreview, previewPath, previewPathTo } from '../../core/maze/preview/path.ts';
import { NO_MARKS } from '../../core/maze/preview/walk.ts';
import { canTeleportTo } from '../../core/maze/view.ts';
import type { Aim } from '../pictures.ts';
import type { PlayedMaze } from './played-maze.ts';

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
    if (cell === undefined || purpose === 'flag') return undefined;
    const { view, flags } = this.#maze;
    if (view.status !== 'playing' || cell === view.position) return undefined;
    const options = { preview: this.preview.value, marks: { ...NO_MARKS, flags: flags.value } };
    if (purpose === 'walk') return previewPathTo(view, cell, options);
    return canTeleportTo(view, cell)
      ? previewPath(view, [{ kind: 'teleport', to: pointOf(view, cell) }], options)
      : undefined;
  });

  readonly #maze: PlayedMaze;
  #underMouse: Cell | undefined;

  constructor(maze: PlayedMaze) {
    this.#maze = maze;
  }

  /** Only a mouse that comes to another cell points, so one at rest stays out of the way of the keys. */
  point(cell: Cell | undefined): void {
    if (cell !== this.#underMouse) this.#pointed.value = cell;
    this.#underMouse = cell;
  }

  /** Stops following the mouse, and puts the cursor here, or away. */
  set(cursor: Aim | undefined): void {
    batch(() => {
      this.cursor.value = cursor;
      this.#pointed.value = undefined;
    });
  }
}
