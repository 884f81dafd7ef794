import type { VNode } from 'preact';
import type { PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { progressOf } from '../../core/minesweeper/practice/progress.ts';
import { decimal, seconds, wholePercent } from '../../play/text/figures.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';

/** Each pattern's present form. Its name leads to drills of it alone, and from those back to all. */
export function ProgressTable({ only }: { only?: PatternName }): VNode {
  return (
    <table class="table progress">
      <thead>
        <tr>
          {(['pattern', 'tries', 'accuracy', 'time'] as const).map((name) => (
            <th key={name} scope="col">
              {t(`practice.columns.${name}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {progressOf(stores.practice.log.attempts).map(({ pattern, attempts, form, change }) => (
          <tr key={pattern}>
            <th scope="row">
              <a
                href={address('practice', { pattern: pattern !== only && pattern })}
                aria-current={pattern === only}
              >
                {t(`coach.names.${pattern}`)}
              </a>
            </th>
            <td>{attempts}</td>
            <td>
              {wholePercent(form?.accuracy) ?? '–'}
              <Change by={100 * (change?.accuracy ?? 0)} digits={0} better={1} />
            </td>
            <td>
              {form?.time === undefined ? '–' : seconds(form.time, 1)}
              <Change by={(change?.time ?? 0) / 1000} digits={1} better={-1} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Change({ by, digits, better }: { by: number; digits: number; better: 1 | -1 }): VNode | null {
  if (Number(by.toFixed(digits)) === 0) return null;
  return (
    <small class={by * better > 0 ? 'better' : 'worse'}>
      {by > 0 ? '+' : '−'}
      {decimal(Math.abs(by), digits)}
    </small>
  );
}
