import { signal } from '@preact/signals';
import type { ParResult } from '../core/maze/par/search.ts';
import type { MazeSetup } from '../core/maze/rules.ts';
import { Latest, think } from '../systems/worker/solver.ts';

export type ParState = ParResult | { readonly kind: 'searching' | 'stopped' };

/** The par of the level on screen, found in the background. */
export class ParWatch {
  readonly state = signal<ParState>({ kind: 'searching' });
  readonly #latest: Latest;

  constructor(leaving: AbortSignal) {
    this.#latest = new Latest(leaving);
  }

  /** Only a proven figure is ever called par. */
  get par(): number | undefined {
    const state = this.state.value;
    return state.kind === 'route' && state.proven ? state.steps : undefined;
  }

  async search(setup: MazeSetup): Promise<void> {
    const cancel = this.#latest.renew();
    this.state.value = { kind: 'searching' };
    const result = await think(cancel, 'par', setup);
    if (!cancel.aborted) this.state.value = result ?? { kind: 'stopped' };
  }

  stop(): void {
    this.#latest.renew();
    this.state.value = { kind: 'stopped' };
  }
}
