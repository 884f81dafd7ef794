import type { VNode } from 'preact';
import { excerpt } from '../../core/problem.ts';
import { latestBatch } from '../../play/minesweeper/costs.ts';
import type { LeftOut } from '../../play/replay/open-batch.ts';
import type { Services } from '../../play/services.ts';
import { describeError } from '../../play/text/errors.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { Costs } from '../minesweeper/costs.tsx';

const NAMED_FILES = 5;

interface Props {
  readonly services: Services;
  readonly summaries: readonly Summary[];
  readonly leftOut?: readonly LeftOut[];
}

/** What the coach makes of the replays that were last opened together. */
export function Batch({ services, summaries, leftOut = [] }: Props): VNode {
  return (
    <>
      <Costs games={latestBatch(services, summaries)} of="batch" />
      {leftOut.length > 0 && (
        <div class="guide warning left-out" role="status">
          <p>{t('stats.leftOut', { count: leftOut.length })}</p>
          <ul>
            {leftOut.slice(0, NAMED_FILES).map(({ name, problem }, index) => (
              <li key={index}>
                {excerpt(name)}: {describeError(problem)}
              </li>
            ))}
            {leftOut.length > NAMED_FILES && <li>…</li>}
          </ul>
        </div>
      )}
    </>
  );
}
