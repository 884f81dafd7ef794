import { signal } from '@preact/signals-core';
import type { ParResult } from '../core/maze/par/search.ts';
import type { MazeSetup } from '../core/maze/rules.ts';
import { Latest } from './latest.ts';
import type { Visit } from './services.ts';
import type { Solver } from '../systems/worker/solver.ts';

export type ParState = ParResult | { readonly kind: 'searching' | 'stopped' };

/** The par of the level on screen, found in the background. */
export class ParWatch {
  readonly state = signal<ParState>({ kind: 'searching' });
  readonly #solver: Solver;
  readonly #latest: Latest;

  constructor({ services, leaving }: Visit) {
    this.#solver = services.solver;
    this.#latest = new Latest(leaving);
  }

  /** Only a proven figure is ever called par. */
  get par(): number | undefined {
    const state = this.state.value;
    return state.kind === 'route' && state.proven ? state.steps : undefined;
  }

  /** Gives the par, if this search lasts to prove it. */
  async search(setup: MazeSetup): Promise<number | undefined> {
    const cancel = this.#latest.renew();
    this.state.value = { kind: 'searching' };
    const result = await this.#solver.run(cancel, 'par', setup);
    if (cancel.aborted) return undefined;
    this.state.value = result ?? { kind: 'stopped' };
    return this.par;
  }

  stop(): void {
    this.#latest.renew();
    this.state.value = { kind: 'stopped' };
  }
}
