import { useSignal } from '@preact/signals';
import { CornerDownRight, Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { day } from '../../play/text/figures.ts';
import type { CountedGame } from '../../play/statistics.ts';
import { titleOf } from '../../play/text/titles.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { Button, IconButton } from '../parts/buttons.tsx';
import type { ModeStatistics } from './mode.ts';

const FIRST_SHOWN = 10;

interface GameListProps {
  readonly title: string;
  readonly games: readonly CountedGame[];
  readonly statistics: ModeStatistics;
  readonly ranked?: boolean;
  readonly onRemove?: (game: CountedGame) => void;
}

export function GameList({ title, games, statistics, ranked, onRemove }: GameListProps): VNode {
  const row = (game: CountedGame): VNode => (
    <>
      <a href={replayOf(game)}>
        <b>{statistics.score(game)}</b>
        <span>{statistics.detail(game)}</span>
        {statistics.award?.(game)}
        <small>{day(game.date)}</small>
      </a>
      {onRemove && (
        <IconButton
          icon={Trash2}
          label={t('stats.remove', { title: statistics.score(game) })}
          onClick={() => onRemove(game)}
        />
      )}
      {!ranked && game.otherEnding && (
        <a class="other-ending" href={replayOf(game.otherEnding)}>
          <CornerDownRight aria-hidden />
          <small>
            {t('stats.otherEnding', {
              outcome: outcomeOf(game.otherEnding),
              score: statistics.score(game.otherEnding),
            })}
          </small>
        </a>
      )}
    </>
  );
  return <List title={title} games={games} kind={ranked ? 'ranked' : ''} row={row} />;
}

interface OpenedListProps {
  readonly games: readonly Summary[];
  readonly scoreOf: (game: Summary) => string;
  readonly onRemove: (id: string) => void;
}

export function OpenedList({ games, scoreOf, onRemove }: OpenedListProps): VNode | null {
  const row = (game: Summary): VNode => (
    <>
      <a href={replayOf(game)}>
        <b>{scoreOf(game)}</b>
        <span>
          {titleOf(game.label)} · {outcomeOf(game)}
        </span>
        <small>{day(game.date)}</small>
      </a>
      <IconButton
        icon={Trash2}
        label={t('stats.remove', { title: titleOf(game.label) })}
        onClick={() => onRemove(game.id)}
      />
    </>
  );
  return games.length > 0 ? (
    <List title={t('stats.opened')} games={games.toReversed()} kind="opened" row={row} />
  ) : null;
}

function List<Game extends Summary>(props: {
  title: string;
  games: readonly Game[];
  kind: string;
  row: (game: Game) => ComponentChildren;
}): VNode {
  const { title, games, kind, row } = props;
  const shown = useSignal(FIRST_SHOWN);
  return (
    <section class="card">
      <h2>{title}</h2>
      <ol class={`games ${kind}`}>
        {games.slice(0, shown.value).map((game) => (
          <li key={game.id}>{row(game)}</li>
        ))}
      </ol>
      {games.length > shown.value && <Button label={t('stats.more')} onClick={() => (shown.value *= 3)} />}
    </section>
  );
}

function replayOf({ id }: Summary): string {
  return address('replay', { id, from: '#/stats' });
}

function outcomeOf({ won }: Summary): string {
  return t(won ? 'stats.won' : 'stats.notWon');
}
