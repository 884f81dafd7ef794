import { computed } from '@preact/signals-core';
import { type Goal, figureOf } from '../../core/maze/solver/goal.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { LatestAnswer } from '../latest.ts';
import type { ScreenContext } from '../services.ts';

export type ParState = Goal | { readonly kind: 'searching' } | { readonly kind: 'stopped' };

/** The par or the target of the level on screen, found in the background. */
export class ParWatch extends LatestAnswer<'par'> {
  readonly state = computed(
    (): ParState => this.answer.value ?? { kind: this.status.value === 'working' ? 'searching' : 'stopped' },
  );

  constructor(context: ScreenContext) {
    super('par', context);
  }

  get figure(): Pick<Summary, 'par' | 'target'> | undefined {
    return this.answer.value && figureOf(this.answer.value);
  }
}
