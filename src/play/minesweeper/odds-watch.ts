import { signal } from '@preact/signals';
import type { Position } from '../../core/minesweeper/position.ts';
import { Latest, think } from '../../systems/worker/solver.ts';

/** The probabilities laid over a board, kept in step with its position. */
export class OddsWatch {
  readonly on = signal(false);
  readonly result = signal<{ odds: Float64Array; exact: boolean } | undefined>(undefined);
  readonly #latest: Latest;

  constructor(leaving: AbortSignal) {
    this.#latest = new Latest(leaving);
  }

  /** A finished game has no position to weigh. */
  async follow(position: Position | undefined): Promise<void> {
    const cancel = this.#latest.renew();
    this.result.value = undefined;
    if (!position || !this.on.peek()) return;
    const result = await think(cancel, 'mineOdds', position);
    if (result) this.result.value = result;
  }
}
