import { Dumbbell, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeAdvice } from '../../play/minesweeper/remarks.ts';
import type { MinesReview } from '../../play/minesweeper/review.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { Button } from '../parts/buttons.tsx';

/** The deduction that is lit on the board, and at any other moment the one thing most worth practising. */
export function Coach({ review }: { review: MinesReview }): VNode {
  const lesson = review.comment.value?.lesson;
  const found = review.found.value;
  const advice = found?.advice;
  const told = lesson ?? (advice && describeAdvice(advice));
  return (
    <section class="coach" data-testid="coach">
      {told && (
        <h2>
          <small>{t(lesson ? 'coach.wasThere' : 'coach.worthPractising')}</small> {told.title}
        </h2>
      )}
      <p>
        {told ? told.text : found && t(found.unjudged > 0 ? 'coach.nothingFound' : 'coach.nothingToPractise')}
      </p>
      {advice && !lesson && (
        <div class="row">
          <Button
            icon={Eye}
            label={t('coach.showMe')}
            onClick={() => review.playback.seek(advice.moveIndexes[0])}
          />
          {advice.kind === 'pattern' && (
            <Button
              icon={Dumbbell}
              label={t('coach.practise')}
              href={address('practice', { pattern: advice.pattern })}
            />
          )}
        </div>
      )}
    </section>
  );
}
