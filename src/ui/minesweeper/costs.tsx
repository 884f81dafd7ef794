import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type CostReport, describeCost, describeTrend, reportCosts } from '../../play/minesweeper/costs.ts';
import { seconds } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { SprintButton } from '../practice/sprint-button.tsx';
import { services } from '../services.ts';

/** Where the time of some games went: the largest cost and its trend, beside all of them. */
export function Costs({ games, of }: { games: readonly Summary[]; of: 'latest' | 'batch' }): VNode | null {
  const report = useSignal<CostReport | 'working' | undefined>('working');
  useEffect(() => {
    const left = new AbortController();
    void reportCosts({ services, leaving: left.signal }, games).then((found) => {
      if (!left.signal.aborted) report.value = found;
    });
    return () => left.abort();
  }, [games.map(({ id }) => id).join()]);

  const found = report.value;
  if (!found || games.length === 0) return null;
  const { costs, games: count } = found === 'working' ? { costs: [], games: games.length } : found;
  const [largest] = costs;
  return (
    <section class="card wide costs" data-testid={`costs-${of}`} aria-busy={found === 'working'}>
      <div>
        <h2>
          <small>{t(`coach.costs.${of}`, { count })}</small>{' '}
          {largest
            ? describeCost(largest)
            : t(found === 'working' ? 'coach.costs.working' : 'coach.costs.none')}
        </h2>
        {largest && (
          <>
            <p>{describeTrend(largest)}</p>
            <p class="note">{t(`coach.costs.how.${methodOf(largest.cause)}`)}</p>
            <SprintButton />
          </>
        )}
      </div>
      <dl>
        {costs.map(({ cause, time }) => (
          <div key={cause} style={{ '--share': time / largest.time }}>
            <dt>{t(`coach.causes.${cause}`)}</dt>
            <dd>{seconds(time, 1)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function methodOf(cause: string): 'waste' | 'guess' | 'slip' | 'pattern' {
  return cause === 'waste' || cause === 'guess' || cause === 'slip' ? cause : 'pattern';
}
