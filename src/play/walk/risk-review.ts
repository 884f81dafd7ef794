import { type ReadonlySignal, computed } from '@preact/signals-core';
import type { Recording } from '../../core/formats/recording.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { type Explanation, describeRisk } from '../text/explanation.ts';
import { LatestAnswer } from '../latest.ts';
import type { Remark } from '../replay/review.ts';
import type { ScreenContext } from '../services.ts';
import { explainVerdict } from './explanations.ts';

/** The explosions and lucky guesses of a recorded game among buried mines. */
export class RiskReview {
  readonly #found: LatestAnswer<'risksTaken'>;
  /** Nothing while the solver is still looking. */
  readonly remarks: ReadonlySignal<Remark[] | undefined> = computed(() =>
    this.#found.status.value === 'failed'
      ? []
      : this.#found.answer.value?.risks.map((taken) => ({
          moveIndex: taken.moveIndex,
          kind: taken.outcome === 'exploded' ? 'needless' : 'forced',
          title: t(`descent.review.${taken.risk === 1 ? 'proven' : taken.outcome}`, {
            risk: describeRisk(taken),
          }),
        })),
  );
  readonly summary = computed(() => {
    if (this.#found.status.value === 'failed') return t('replay.failed');
    const { complete = true, risks } = this.#found.answer.value ?? {};
    return complete ? (risks?.length === 0 ? t('descent.review.noRisk') : '') : t('descent.review.stopped');
  });

  constructor(recording: Recording, context: ScreenContext) {
    this.#found = new LatestAnswer('risksTaken', context);
    void this.#found.ask(recording);
  }

  /** What was wrong with the move that follows this moment, if anything. */
  verdictAt({ moveIndex, view }: { moveIndex: number; view: MazeView }): Explanation | undefined {
    const risk = this.#found.answer.value?.risks.find((other) => other.moveIndex === moveIndex);
    return risk && explainVerdict(risk, view);
  }
}
