import type { VNode } from 'preact';
import { mean } from '../../core/math.ts';
import { day } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';

/** Past this many games, a dot is the mean of several in a row. */
const MAX_DOTS = 150;

interface Props {
  readonly title: string;
  readonly highIsBest?: boolean;
  /** Oldest first. */
  readonly results: readonly { readonly date: number; readonly value: number }[];
  /** The axis is marked at whole multiples of it. */
  readonly unit: number;
  readonly format: (value: number) => string;
}

/** Each result as a dot, in the order played, and the best so far as a line. */
export function Plot({ title, results, unit, format, highIsBest }: Props): VNode {
  const perDot = Math.ceil(results.length / MAX_DOTS);
  let { value: best } = results[0];
  const dots = Array.from({ length: Math.ceil(results.length / perDot) }, (_, dot) => {
    const values = results.slice(dot * perDot, (dot + 1) * perDot).map(({ value }) => value);
    best = (highIsBest ? Math.max : Math.min)(best, ...values);
    return { value: mean(values)!, best };
  });
  const top = Math.ceil(Math.max(1, ...dots.map(({ value }) => value)) / (2 * unit)) * 2 * unit;
  const x = (dot: number): number => (dots.length > 1 ? (100 * dot) / (dots.length - 1) : 50);
  const y = (value: number): number => 100 - (100 * Math.max(value, 0)) / top;
  return (
    <figure class="plot">
      <figcaption>
        <h2>{title}</h2>
        <small>{t(perDot > 1 ? 'stats.legendMeans' : 'stats.legend', { games: perDot })}</small>
      </figcaption>
      <div class="axis up" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{format(value)}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('stats.plotSays', {
          first: format(results[0].value),
          last: format(results.at(-1)!.value),
          best: format(best),
        })}
      >
        <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
        <path
          class="best"
          d={`M${x(0)} ${y(dots[0].best)}${dots.map((dot, index) => `H${x(index)}V${y(dot.best)}`).join('')}`}
        />
        <path class="dots" d={dots.map((dot, index) => `M${x(index)} ${y(dot.value)}h0`).join('')} />
      </svg>
      <div class="axis along" aria-hidden>
        <span>{day(results[0].date)}</span>
        <span>{day(results.at(-1)!.date)}</span>
      </div>
    </figure>
  );
}
