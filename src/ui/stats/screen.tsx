import { type ReadonlySignal, computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Label } from '../../core/formats/label.ts';
import { MODES, type Mode } from '../../core/rules.ts';
import type { ScreenContext } from '../../play/services.ts';
import { type CountedGame, countedGames } from '../../play/statistics.ts';
import { unfinishedGames } from '../../play/session/unfinished.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { showDialog } from '../dialog.tsx';
import { MODE_PARTS } from '../modes.ts';
import { takeLastImport } from '../open-files.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Choice } from '../parts/fields.tsx';
import { BackupCard, ImportReport } from './backup.tsx';
import { Batch } from './batch.tsx';
import { ClearDialog, RemoveDialog } from './clear.tsx';
import { OpenedList } from './lists.tsx';
import type { ModeStatistics } from './mode.ts';
import { Results } from './results.tsx';

type Modes = Record<Mode, ModeStatistics>;
type Grouped = Pick<Summary, 'mode' | 'label'> & { score?: number };

/** The games that count towards one level. */
interface Group {
  readonly mode: Mode;
  readonly label: Label;
  readonly games: CountedGame[];
}

export async function open(context: ScreenContext): Promise<Screen> {
  const { archive } = context.services;
  const [all, ...loaded] = await Promise.all([
    archive.summaries(),
    ...MODES.map((mode) => MODE_PARTS[mode].statistics()),
  ]);
  context.leaving.throwIfAborted();
  const modes = Object.fromEntries(MODES.map((mode, index) => [mode, loaded[index].STATISTICS])) as Modes;
  const summaries = signal(all);
  const reload = (): void => void archive.summaries().then((now) => (summaries.value = now));
  const games = computed(() =>
    countedGames(summaries.value, ({ mode }) => modes[mode], unfinishedGames(context.services)),
  );
  for (const mode of MODES) void modes[mode].complete?.(context, games.value, reload);
  const { merged, leftOut } = takeLastImport();
  const batchLeads = context.params.has('batch');
  const batch = (): VNode => (
    <Batch services={context.services} summaries={summaries.value} leftOut={leftOut} />
  );

  const clearing = { services: context.services, done: reload };
  const askToRemove = (game: Summary): void =>
    showDialog(() => <RemoveDialog {...clearing} game={game} statistics={modes[game.mode]} />);

  return () => (
    <div class="page">
      <Bar title={t('app.menu.stats')} />
      <main class="stats">
        {merged && <ImportReport merged={merged} />}
        {batchLeads && batch()}
        <Statistics modes={modes} games={games} onRemove={askToRemove} />
        {!batchLeads && batch()}
        <OpenedList
          games={summaries.value.filter(({ kind }) => kind === 'opened')}
          scoreOf={(game) => modes[game.mode].score(game)}
          onRemove={(id) => void archive.remove([id]).then(reload)}
        />
        <BackupCard
          services={context.services}
          onClear={() => showDialog(() => <ClearDialog {...clearing} />)}
        />
      </main>
    </div>
  );
}

interface StatisticsProps {
  readonly modes: Modes;
  readonly games: ReadonlySignal<CountedGame[]>;
  readonly onRemove: (game: Summary) => void;
}

function Statistics({ modes, games, onRemove }: StatisticsProps): VNode {
  const groups = groupsOf(modes, games.value);
  const latest = games.value.at(-1);
  const stored = settings.value.statistics;
  const filter =
    stored && stored.latest === latest?.id && groups.has(stored.group)
      ? stored
      : {
          group: latest ? keyOf(modes, latest) : [...groups.keys()][0],
          kind: latest?.kind,
          latest: latest?.id,
        };
  const group = groups.get(filter.group)!;
  const statistics = modes[group.mode];
  const played = statistics.moreKinds?.filter((one) => group.games.some((game) => game.kind === one)) ?? [];
  const kinds = [...statistics.kinds, ...played];
  const kind = kinds.find((one) => one === filter.kind) ?? 'ordinary';
  const shown = group.games.filter((game) => game.kind === kind);

  return (
    <>
      <div class="filters">
        {MODES.map((mode) => (
          <Choice
            key={mode}
            label={t(`app.scopes.${mode}`)}
            options={[...groups]
              .filter(([, one]) => one.mode === mode)
              .map(([key, { label }]) => [key, modes[mode].groupTitle(label)] as const)}
            value={filter.group}
            onChange={(key) =>
              change({ statistics: { ...filter, kind: kindToShow(groups.get(key)!, kind), group: key } })
            }
          />
        ))}
        <Choice
          label={t('stats.kind')}
          options={kinds.map((name) => [name, t(`stats.kinds.${name}`)] as const)}
          value={kind}
          onChange={(name) => change({ statistics: { ...filter, kind: name } })}
        />
      </div>
      {shown.length > 0 ? (
        <Results
          key={filter.group + kind}
          games={shown}
          group={group.label}
          statistics={statistics}
          onRemove={onRemove}
        />
      ) : (
        <p class="invitation">
          <Art tile="mole-asleep" />
          {t('stats.none')}
        </p>
      )}
    </>
  );
}

/** A level opens on games that it has, such as the daily boards, which are all graded. */
function kindToShow({ games }: Group, wanted: Summary['kind']): Summary['kind'] {
  return games.some(({ kind }) => kind === wanted) ? wanted : (games.at(-1)?.kind ?? wanted);
}

function groupsOf(modes: Modes, games: readonly CountedGame[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  const groupOf = (game: Grouped): Group => {
    const key = keyOf(modes, game);
    if (!groups.has(key))
      groups.set(key, {
        mode: game.mode,
        label: modes[game.mode].groupOf(game.label, game.score),
        games: [],
      });
    return groups.get(key)!;
  };
  for (const mode of MODES) for (const label of modes[mode].groups) groupOf({ mode, label });
  for (const game of games) groupOf(game).games.push(game);
  return groups;
}

function keyOf(modes: Modes, { mode, label, score }: Grouped): string {
  const { kind, name = '', grade = '' } = modes[mode].groupOf(label, score);
  return [kind, name, grade].join(' ').trim();
}
