import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { LEVEL_NAMES } from '../../core/minesweeper/board.ts';
import { address, showAddress } from '../../systems/address.ts';
import { today } from '../../systems/calendar.ts';
import { t } from '../../systems/language.ts';
import { day, decimal, percent, seconds } from '../../play/figures.ts';
import { titleOf } from '../../play/titles.ts';
import { awardOf, groupOf, mean, overPar, totalsOf } from '../../play/statistics.ts';
import { type Summary, summaries } from '../../systems/storage/archive.ts';
import { writeBackup } from '../../systems/storage/backup.ts';
import type { Label } from '../../systems/storage/label.ts';
import { FileButton } from '../menu/open-dialog.tsx';
import { download } from '../open-files.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice } from '../parts/fields.tsx';
import { Figure, Stars } from '../parts/figures.tsx';
import { Plot } from './plot.tsx';

const ALWAYS_LISTED: Label[] = (['classic', 'campaign', 'dailyMaze', ...LEVEL_NAMES] as const).map(
  (kind) => ({ kind }),
);
const MAZE_KINDS: Label['kind'][] = ['classic', 'freeClassic', 'campaign', 'dailyMaze', 'maze'];
const PAGE = 10;

interface Group {
  readonly label: Label;
  readonly games: Summary[];
}

function keyOf({ kind, name = '' }: Label): string {
  return `${kind} ${name}`;
}

export async function open(params: URLSearchParams, leaving: AbortSignal): Promise<Screen> {
  const all = await summaries();
  leaving.throwIfAborted();
  const played = all.filter(({ kind }) => kind !== 'opened');
  const groups = new Map<string, Group>(ALWAYS_LISTED.map((label) => [keyOf(label), { label, games: [] }]));
  for (const game of played) {
    const label = groupOf(game);
    if (!groups.has(keyOf(label))) groups.set(keyOf(label), { label, games: [] });
    groups.get(keyOf(label))!.games.push(game);
  }
  const merged = params.has('merged') ? Number(params.get('merged')) : undefined;
  showAddress('#/stats');
  return () => (
    <Statistics
      groups={groups}
      latest={played.at(-1)}
      opened={all.filter(({ kind }) => kind === 'opened')}
      merged={merged}
    />
  );
}

function Statistics({
  groups,
  latest,
  opened,
  merged,
}: {
  groups: Map<string, Group>;
  latest?: Summary;
  opened: Summary[];
  merged?: number;
}): VNode {
  const chosen = useSignal(keyOf(latest ? groupOf(latest) : ALWAYS_LISTED[0]));
  const wanted = useSignal(latest?.kind ?? 'ordinary');
  const { label, games } = groups.get(chosen.value)!;
  const maze = MAZE_KINDS.includes(label.kind);
  const kinds: Summary['kind'][] = maze ? ['ordinary', 'assisted'] : ['ordinary', 'noGuess', 'assisted'];
  const kind = kinds.includes(wanted.value) ? wanted.value : 'ordinary';
  const shown = games.filter((game) => game.kind === kind);
  const levels = (mazes: boolean): VNode => (
    <Choice
      label={t(mazes ? 'app.scopes.maze' : 'app.scopes.mines')}
      options={[...groups]
        .filter(([, group]) => MAZE_KINDS.includes(group.label.kind) === mazes)
        .map(
          ([key, group]) =>
            [key, mazes ? t(`stats.groups.${group.label.kind as 'maze'}`) : titleOf(group.label)] as const,
        )}
      value={chosen.value}
      onChange={(key) => (chosen.value = key)}
    />
  );
  return (
    <div class="page">
      <Bar title={t('app.menu.stats')} />
      <main class="stats">
        {merged !== undefined && (
          <p class="guide" role="status">
            {t('stats.merged', { count: merged })}
          </p>
        )}
        <div class="filters">
          {levels(true)}
          {levels(false)}
          <Choice
            label={t('stats.kind')}
            options={kinds.map((name) => [name, t(`stats.kinds.${name as 'ordinary'}`)] as const)}
            value={kind}
            onChange={(name) => (wanted.value = name)}
          />
        </div>
        {shown.length > 0 ? (
          <Results key={chosen.value + kind} games={shown} maze={maze} />
        ) : (
          <p class="invitation">
            <Art tile="mole-asleep" />
            {t('stats.none')}
          </p>
        )}
        {opened.length > 0 && <GameList title={t('stats.opened')} games={opened.toReversed()} />}
        <section class="card wide">
          <h2>{t('stats.backup')}</h2>
          <p class="note">{t('stats.backupNote')}</p>
          <div class="row">
            <Button
              icon={Download}
              label={t('stats.export')}
              onClick={() =>
                void writeBackup().then((text) => download(`mazesweeper-backup-${today()}.json`, text))
              }
            />
            <FileButton label={t('stats.import')} />
          </div>
        </section>
      </main>
    </div>
  );
}

function Results({ games, maze }: { games: Summary[]; maze: boolean }): VNode {
  const { games: count, wins, streak, longestStreak, topTen } = totalsOf(games);
  const results = wins.flatMap((game) => {
    const value = maze ? overPar(game) : game.score;
    return value === undefined ? [] : [{ date: game.date, value }];
  });
  const average = mean(results.map(({ value }) => value));
  const format = (value: number): string => (maze ? `+${decimal(value, 1)}` : seconds(value, 1));
  return (
    <>
      <dl class="figures card wide" data-testid="totals">
        <Figure label={t('stats.games')} testId="games">
          {count}
        </Figure>
        {maze ? (
          <>
            <Figure label={t('stats.meanStars')}>
              {wins.length > 0 ? decimal(mean(wins.map((game) => awardOf(game).stars))!, 1) : undefined}
            </Figure>
            <Figure label={t('stats.medals')}>
              {new Set(games.filter((game) => awardOf(game).medal).map(({ run, id }) => run ?? id)).size}
            </Figure>
          </>
        ) : (
          <>
            <Figure label={t('stats.winRate')} testId="win-rate">
              {count > 0 ? percent(wins.length / count) : undefined}
            </Figure>
            <Figure label={t('stats.streak')}>{streak}</Figure>
            <Figure label={t('stats.longestStreak')}>{longestStreak}</Figure>
          </>
        )}
        <Figure label={t(maze ? 'stats.meanOverPar' : 'stats.meanTime')}>
          {average === undefined ? undefined : format(average)}
        </Figure>
      </dl>
      {results.length > 1 && (
        <div class="card wide">
          <Plot
            title={t(maze ? 'stats.overParPlot' : 'stats.timePlot')}
            results={results}
            unit={maze ? 1 : 1000}
            format={format}
          />
        </div>
      )}
      {topTen.length > 0 && <GameList title={t('stats.topTen')} games={topTen} ranked />}
      <GameList title={t('stats.latest')} games={games.toReversed()} />
    </>
  );
}

function GameList({
  title,
  games,
  ranked,
}: {
  title: string;
  games: readonly Summary[];
  ranked?: boolean;
}): VNode {
  const listed = useSignal(PAGE);
  return (
    <section class="card">
      <h2>{title}</h2>
      <ol class={ranked ? 'games ranked' : 'games'}>
        {games.slice(0, listed.value).map((game) => (
          <li key={game.id}>
            <a href={address('replay', { id: game.id, from: '#/stats' })}>
              <b>{game.mode === 'maze' ? t('stats.steps', { count: game.score }) : seconds(game.score)}</b>
              <span>{detailOf(game)}</span>
              {game.mode === 'maze' && game.kind !== 'opened' && <Stars {...awardOf(game)} />}
              <small>{day(game.date)}</small>
            </a>
          </li>
        ))}
      </ol>
      {games.length > listed.value && <Button label={t('stats.more')} onClick={() => (listed.value *= 3)} />}
    </section>
  );
}

function detailOf(game: Summary): string {
  const { mode, kind, won, bbbv, score, label } = game;
  if (kind === 'opened') return `${titleOf(label)} · ${t(won ? 'stats.won' : 'stats.notWon')}`;
  if (mode === 'maze')
    return [overPar(game) !== undefined && `+${overPar(game)}`, titleOf(label)].filter(Boolean).join(' · ');
  if (!won) return t('stats.lost');
  return bbbv && score > 0
    ? `${decimal((bbbv * 1000) / score, 2)} ${t('play.mines.bbbvPerSecond')}`
    : t('stats.won');
}
