import { Dumbbell, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { describeAdvice, describeMoment } from '../../play/minesweeper/remarks.ts';
import type { MinesReview } from '../../play/minesweeper/review.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { Button } from '../parts/buttons.tsx';
import { SprintButton } from '../practice/sprint-button.tsx';

/** The deduction that is lit on the board, and at any other moment the one thing that cost the game most. */
export function Coach({ review }: { review: MinesReview }): VNode {
  const comment = review.comment.value;
  const found = review.found.value;
  const moment = comment && describeMoment(comment);
  const advice = moment ? undefined : found?.advice;
  const note = moment ?? (advice && describeAdvice(advice));
  const missed = comment?.slip && comment.slip !== 'quick' ? undefined : comment?.deduction?.pattern;
  return (
    <section class="coach" data-testid="coach">
      <header>
        {note && (
          <h2>
            <small>{note.kind}</small> {note.title}
          </h2>
        )}
        {missed && missed !== 'single' && <SprintButton pattern={missed} />}
      </header>
      <p>
        {note ? note.text : found && t(found.unjudged > 0 ? 'coach.nothingFound' : 'coach.nothingToPractise')}
      </p>
      {advice && (
        <div class="row">
          <Button
            icon={Eye}
            label={t('coach.showMe')}
            onClick={() => review.playback.seek(advice.moveIndexes[0])}
          />
          {advice.kind === 'gap' && (
            <Button
              icon={Dumbbell}
              label={t('coach.practise')}
              href={address('practice', { pattern: advice.pattern })}
            />
          )}
          {advice.kind === 'slow' && <SprintButton pattern={advice.pattern} />}
        </div>
      )}
    </section>
  );
}
