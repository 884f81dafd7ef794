import type { VNode } from 'preact';
import type { Pictures } from '../../play/pictures.ts';
import type { Remark, Review } from '../../play/replay/review.ts';
import { go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { ArtButton } from '../parts/buttons.tsx';

/** A list longer than this would be scrolled, not read. Stepping and the jump key still reach the rest. */
const MAX_LISTED = 200;

interface Props {
  readonly review: Review<keyof Pictures>;
}

/** Wasted clicks are many and small, so they are listed apart and the jump key passes them by. */
export function splitRemarks({ remarks }: Props['review']): { major: Remark[]; waste: Remark[] } {
  const all = remarks.value ?? [];
  return {
    major: all.filter(({ kind }) => kind !== 'waste'),
    waste: all.filter(({ kind }) => kind === 'waste'),
  };
}

export function Pins({ review }: Props): VNode {
  const { playback } = review;
  const { major, waste } = splitRemarks(review);
  return (
    <div class="pins" aria-hidden>
      {[...waste.slice(0, MAX_LISTED), ...major.slice(0, MAX_LISTED)].map(({ moveIndex, kind, title }) => (
        <i
          key={`${kind}${moveIndex}`}
          class={`pin ${kind}`}
          title={title}
          style={{ left: `${(100 * moveIndex) / playback.turns.length}%` }}
          onClick={() => playback.seek(moveIndex)}
        />
      ))}
    </div>
  );
}

export function Remarks({ review }: Props): VNode {
  const { remarks, summary, playback } = review;
  const { major, waste } = splitRemarks(review);
  const note = remarks.value ? summary.value : t('replay.reviewing');
  const row = ({ moveIndex, kind, title, href }: Remark): VNode => (
    <ArtButton
      key={`${kind}${moveIndex}`}
      class="remark"
      label={`${title} ${t('replay.atMove', { number: moveIndex + 1 })}`}
      onClick={() => (href ? go(href) : playback.seek(moveIndex))}
    >
      <i class={`pin ${kind}`} />
      <span>{title}</span> <small>{t('replay.atMove', { number: moveIndex + 1 })}</small>
    </ArtButton>
  );
  return (
    <div class="remarks">
      {note && <p class="note">{note}</p>}
      {major.slice(0, MAX_LISTED).map(row)}
      {waste.length > 0 && (
        <details>
          <summary>{t('coach.advice.waste', { count: waste.length })}</summary>
          {waste.slice(0, MAX_LISTED).map(row)}
        </details>
      )}
    </div>
  );
}
