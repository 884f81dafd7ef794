import { signal } from '@preact/signals-core';
import { type Goal, figureOf } from '../../core/maze/solver/goal.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { Solver } from '../../systems/worker/solver.ts';
import { Latest } from '../latest.ts';
import type { ScreenContext } from '../services.ts';

export type ParState = Goal | { readonly kind: 'searching' } | { readonly kind: 'stopped' };

/** The par or the target of the level on screen, found in the background. */
export class ParWatch {
  readonly state = signal<ParState>({ kind: 'searching' });
  readonly #solver: Solver;
  readonly #latest: Latest;

  constructor({ services, leaving }: ScreenContext) {
    this.#solver = services.solver;
    this.#latest = new Latest(leaving);
  }

  get figure(): Pick<Summary, 'par' | 'target'> | undefined {
    const state = this.state.value;
    return state.kind === 'searching' || state.kind === 'stopped' ? undefined : figureOf(state);
  }

  /** Gives the figure, if this search lasts to find it. */
  async search(setup: MazeSetup): Promise<this['figure'] | undefined> {
    const cancel = this.#latest.renew();
    this.state.value = { kind: 'searching' };
    const result = await this.#solver.run(cancel, 'par', setup);
    if (cancel.aborted) return undefined;
    this.state.value = result ?? { kind: 'stopped' };
    return this.figure;
  }

  stop(): void {
    this.#latest.renew();
    this.state.value = { kind: 'stopped' };
  }
}
