import { computed } from '@preact/signals-core';
import type { MineOdds } from '../../core/deduction/odds.ts';
import { restOdds } from '../../core/minesweeper/frontier.ts';
import type { Position } from '../../core/minesweeper/position.ts';
import { LatestAnswer } from '../latest.ts';
import type { ScreenContext } from '../services.ts';

export interface ShownOdds extends MineOdds {
  /** The chance that all cells without a label share, if there are any. */
  readonly rest?: number;
}

/** The probabilities laid over a board, kept in step with its position. */
export class OddsWatch {
  readonly #odds: LatestAnswer<'mineOdds'>;
  #position: Position | undefined;
  readonly result = computed((): ShownOdds | undefined => {
    const found = this.#odds.answer.value;
    return found && { ...found, rest: restOdds(this.#position!, found.odds) };
  });

  constructor(context: ScreenContext) {
    this.#odds = new LatestAnswer('mineOdds', context);
  }

  /** With no position, no odds are shown. */
  async follow(position: Position | undefined): Promise<void> {
    this.#position = position;
    if (position) await this.#odds.ask(position);
    else this.#odds.clear();
  }
}
