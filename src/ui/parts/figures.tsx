import { Star } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../systems/language.ts';
import { Art } from './art.tsx';

export function Stars({ stars, medal }: { stars: number; medal: boolean }): VNode {
  return (
    <span
      class="stars"
      role="img"
      aria-label={t(medal ? 'app.starsAndMedal' : 'app.stars', { count: stars })}
    >
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= stars ? 'earned' : undefined} aria-hidden />
      ))}
      {medal && <Art tile="medal" class="medal" />}
    </span>
  );
}

/** One labelled value of a `<dl class="figures">`. */
export function Figure({
  label,
  note,
  testId,
  unseen,
  children,
}: {
  label: string;
  /** What an unfamiliar label means. */
  note?: string;
  testId?: string;
  /** For screen readers and scripts alone. */
  unseen?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <div class={unseen ? 'unseen' : undefined}>
      {' '}
      <dt>{note ? <abbr title={note}>{label}</abbr> : label}</dt>
      <dd data-testid={testId}>{children ?? '–'}</dd>
    </div>
  );
}
