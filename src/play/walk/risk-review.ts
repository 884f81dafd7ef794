import { type ReadonlySignal, computed, signal } from '@preact/signals-core';
import type { Recording } from '../../core/formats/recording.ts';
import type { RiskTaken } from '../../core/maze/buried/risks.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { type Explanation, describeRisk } from '../text/explanation.ts';
import type { Remark } from '../replay/review.ts';
import type { ScreenContext } from '../services.ts';
import { explainVerdict } from './explanations.ts';

/** The explosions and lucky guesses of a recorded game among buried mines. */
export class RiskReview {
  readonly #found = signal<{ risks: RiskTaken[]; complete: boolean } | undefined>(undefined);
  /** Nothing while the solver is still looking. */
  readonly remarks: ReadonlySignal<Remark[] | undefined> = computed(() =>
    this.#found.value?.risks.map((taken) => ({
      moveIndex: taken.moveIndex,
      kind: taken.outcome === 'exploded' ? 'needless' : 'forced',
      title: t(`descent.review.${taken.risk === 1 ? 'proven' : taken.outcome}`, {
        risk: describeRisk(taken),
      }),
    })),
  );
  readonly summary = computed(() => {
    const { complete = true, risks } = this.#found.value ?? {};
    return complete ? (risks?.length === 0 ? t('descent.review.noRisk') : '') : t('descent.review.stopped');
  });

  constructor(recording: Recording, { services, leaving }: ScreenContext) {
    void services.solver
      .run(leaving, 'risksTaken', recording)
      .then((found) => (this.#found.value = found ?? { risks: [], complete: false }));
  }

  /** What was wrong with the move that follows this moment, if anything. */
  lessonAt({ moveIndex, view }: { moveIndex: number; view: MazeView }): Explanation | undefined {
    const risk = this.#found.value?.risks.find((other) => other.moveIndex === moveIndex);
    return risk && explainVerdict(risk, view);
  }
}
