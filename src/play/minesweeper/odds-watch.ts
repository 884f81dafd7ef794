import { signal } from '@preact/signals-core';
import type { MineOdds } from '../../core/deduction/odds.ts';
import { restOdds } from '../../core/minesweeper/frontier.ts';
import type { Position } from '../../core/minesweeper/position.ts';
import type { Solver } from '../../systems/worker/solver.ts';
import { Latest } from '../latest.ts';
import type { ScreenContext } from '../services.ts';

export interface ShownOdds extends MineOdds {
  /** The chance that all cells without a label share, if there are any. */
  readonly rest?: number;
}

/** The probabilities laid over a board, kept in step with its position. */
export class OddsWatch {
  readonly result = signal<ShownOdds | undefined>(undefined);
  readonly #solver: Solver;
  readonly #latest: Latest;

  constructor({ services, leaving }: ScreenContext) {
    this.#solver = services.solver;
    this.#latest = new Latest(leaving);
  }

  /** With no position, no odds are shown. */
  async follow(position: Position | undefined): Promise<void> {
    const cancel = this.#latest.renew();
    this.result.value = undefined;
    if (!position) return;
    const result = await this.#solver.run(cancel, 'mineOdds', position);
    if (result) this.result.value = { ...result, rest: restOdds(position, result.odds) };
  }
}
