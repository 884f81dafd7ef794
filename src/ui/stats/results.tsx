import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Label } from '../../core/formats/label.ts';
import { mean } from '../../core/math.ts';
import { type CountedGame, totalsOf } from '../../play/statistics.ts';
import { t } from '../../systems/language.ts';
import { Figure } from '../parts/figures.tsx';
import { GameList } from './lists.tsx';
import type { ModeStatistics } from './mode.ts';
import { Plot } from './plot.tsx';

interface Props {
  /** At least one, oldest first. */
  readonly games: readonly CountedGame[];
  readonly group: Label;
  readonly statistics: ModeStatistics;
  readonly onRemove: (game: CountedGame) => void;
}

export function Results({ games, group, statistics, onRemove }: Props): VNode {
  const totals = totalsOf(games, statistics);
  const showsMore = useSignal(false);
  const { value } = statistics;
  const results = totals.ranked.flatMap((game) => {
    const figure = statistics.valueOf(game);
    return figure === undefined ? [] : [{ date: game.date, value: figure }];
  });
  const average = mean(results.map((result) => result.value));
  return (
    <>
      {statistics.Lead && <statistics.Lead games={games} />}
      <dl class="figures card wide" data-testid="totals">
        <Figure label={t('stats.games')} testId="games">
          {games.length}
        </Figure>
        <statistics.Figures totals={totals} group={group} />
        <Figure label={t(value.mean)}>{average === undefined ? undefined : value.format(average)}</Figure>
      </dl>
      {results.length > 1 && (
        <div class="card wide">
          <Plot
            title={t(value.plot)}
            results={results}
            unit={value.unit}
            format={value.format}
            highIsBest={statistics.byDistance}
          />
        </div>
      )}
      {totals.topTen.length > 0 && (
        <GameList
          title={t('stats.topTen')}
          games={totals.topTen}
          statistics={statistics}
          ranked
          onRemove={onRemove}
        />
      )}
      <GameList title={t('stats.latest')} games={games.toReversed()} statistics={statistics} />
      {statistics.More && totals.wins.length > 0 && (
        <details class="more-figures" onToggle={(event) => (showsMore.value = event.currentTarget.open)}>
          <summary>{t('play.mines.moreFigures')}</summary>
          <div>{showsMore.value && <statistics.More totals={totals} />}</div>
        </details>
      )}
    </>
  );
}
