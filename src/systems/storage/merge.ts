// How two devices' data become one. Each rule gives the same whichever side is ours, and nothing new when it is
// applied again, so backups can be merged in any order. No clock decides between two pieces of work.
import type { Attempt } from './attempts.ts';
import { mergeResults } from './friends.ts';
import type { StoredLevel } from './levels.ts';
import type { LocalStore } from './local-store.ts';
import { MAX_ATTEMPTS, type PracticeLog } from './practice.ts';
import { type Save, originOf } from './saves.ts';
import { mergeSightings } from './seen.ts';
import type { Stores } from './stores.ts';
import type { KeptGame, Summary } from './summary.ts';

type Entries<Data> = readonly (readonly [id: string, data: Data])[];

/** From the entries of both sides, those to keep. `ended` has the finished games of the runs that have a save. */
export type Merge<Data> = (entries: Entries<Data>, ended: readonly KeptGame[]) => Entries<Data>;

/** The stores that a backup holds. A new one joins with a line here. */
export const MERGES = {
  records: byId((a, b) => Math.min(a, b)),
  seen: byId(mergeSightings),
  attempts: byId(mergeAttempts),
  friends: byId(mergeResults),
  saves: mergeSaves,
  levels: mergeLevels,
  practice: byId(mergePractice),
} satisfies { [Name in keyof Stores]?: Stores[Name] extends LocalStore<infer Data> ? Merge<Data> : never };

/** For a store whose two entries under one id always make one. */
function byId<Data>(join: (a: Data, b: Data) => Data): Merge<Data> {
  return (entries) => [...groups(entries, (id) => id)].map(([id, both]) => [id, both.reduce(join)]);
}

/** One ending, as two devices have it: the earlier, with what the other has learnt since. A game given up twice counts where it got further. */
export function mergeSummaries(a: Summary, b: Summary): Summary {
  const [first, second] = ranked([a, b], ({ abandoned, score, date }) => [abandoned ? -score : 0, date]);
  return { ...second, ...first };
}

/** The earlier ending stands; short of one, all that was done on either device counts. */
function mergeAttempts(a: Attempt, b: Attempt): Attempt {
  const [first, second] = ranked([a, b], ({ result }) => [
    result?.summary.date ?? Infinity,
    result?.summary.id ?? '',
  ]);
  const { result } = first;
  const begun = { onTime: a.onTime || b.onTime, zone: [a.zone, b.zone].sort()[0] };
  if (!result) return { ...begun, tries: Math.max(a.tries, b.tries), undos: Math.max(a.undos, b.undos) };
  const twin = second.result?.summary.id === result.summary.id ? second.result : result;
  return { ...first, ...begun, result: { ...result, summary: mergeSummaries(result.summary, twin.summary) } };
}

/** The save whose moves extend the other's wins, as does an ending that it has not heard of. Two that diverged both stay. */
function mergeSaves(entries: Entries<Save>, ended: readonly KeptGame[]): Entries<Save> {
  const leadsTo = (start: Save, { moves }: { moves: string[] }): boolean =>
    start.moves.every((move, index) => move === moves[index]);
  return [...groups(entries, originOf)].flatMap(([origin, copies]) => {
    const endings = ended.filter(({ summary }) => originOf(summary.run ?? '') === origin);
    const unknownTo = (save: Save): KeptGame[] =>
      endings.filter(({ summary }) => !save.endings.includes(summary.id));
    const branches = latestOf(
      // The clock only chooses between two views of the same moves.
      ranked(copies, ({ moves, savedAt }) => [-moves.length, moves.join(' '), -savedAt]),
      (later, earlier) => leadsTo(earlier, later),
      (later, earlier) => ({
        ...later,
        assisted: later.assisted || (earlier.assisted && !later.over),
        endings: [...new Set([...later.endings, ...earlier.endings])],
      }),
    );
    const open = branches.filter(
      (save) => save.over || !unknownTo(save).some(({ recording }) => leadsTo(save, recording)),
    );
    return numbered(origin, open).map(([id, save]) => {
      const retried = !save.over && (open.length > 1 || unknownTo(save).length > 0);
      return [id, { ...save, id, notes: retried ? { ...save.notes, retried } : save.notes }] as const;
    });
  });
}

/** The level that has all of the other's edits wins. Two that were edited apart both stay. */
function mergeLevels(entries: Entries<StoredLevel>): Entries<StoredLevel> {
  const total = ({ edits }: StoredLevel): number =>
    Object.values(edits).reduce((sum, count) => sum + count, 0);
  return [...groups(entries, originOf)].flatMap(([origin, copies]) => {
    const versions = latestOf(
      ranked(copies, (level) => [-total(level), level.text]),
      (later, earlier) =>
        later.text === earlier.text ||
        (total(later) > total(earlier) &&
          Object.entries(earlier.edits).every(([stay, count]) => later.edits[stay] >= count)),
      (later, earlier) => {
        const counts = ranked(
          [...Object.entries(later.edits), ...Object.entries(earlier.edits)],
          (both) => both,
        );
        return { ...later, edits: Object.fromEntries(counts) };
      },
    );
    return numbered(
      origin,
      ranked(versions, ({ text }) => [text]),
    );
  });
}

/** Where both have a drill, the one that has been answered and is due later stands. */
function mergePractice(a: PracticeLog, b: PracticeLog): PracticeLog {
  const distinct = <Item>(items: Item[], keyOf: (item: Item) => string): Item[] => [
    ...new Map(items.map((item) => [keyOf(item), item])).values(),
  ];
  const cards = distinct(
    ranked([...a.cards, ...b.cards], ({ fresh, due }) => [fresh ? 0 : 1, due]),
    ({ drill }) => drill,
  );
  const attempts = distinct([...a.attempts, ...b.attempts], (answer) => JSON.stringify(answer));
  return {
    cards: ranked(cards, ({ due }) => [due]),
    attempts: ranked(attempts, ({ date }) => [date]).slice(-MAX_ATTEMPTS),
    reviewed: [...new Set([...a.reviewed, ...b.reviewed])],
    bestSprint: Math.max(a.bestSprint ?? 0, b.bestSprint ?? 0) || undefined,
    batch: ranked([a.batch, b.batch], (batch) => [-(batch?.date ?? -1)])[0],
  };
}

/** Of versions in which none comes before one that `covers` it: those that no other covers, each having absorbed those that it does. */
function latestOf<Data>(
  versions: readonly Data[],
  covers: (later: Data, earlier: Data) => boolean,
  absorb: (later: Data, earlier: Data) => Data,
): Data[] {
  return versions.reduce<Data[]>(
    (kept, version) =>
      kept.some((later) => covers(later, version))
        ? kept.map((later) => (covers(later, version) ? absorb(later, version) : later))
        : [...kept, version],
    [],
  );
}

function numbered<Data>(origin: string, versions: readonly Data[]): Entries<Data> {
  return versions.map((version, index) => [index === 0 ? origin : `${origin}~${index}`, version]);
}

function groups<Data>(entries: Entries<Data>, keyOf: (id: string) => string): Map<string, Data[]> {
  const found = new Map<string, Data[]>();
  for (const [id, data] of entries) found.set(keyOf(id), [...(found.get(keyOf(id)) ?? []), data]);
  return found;
}

/** Lowest rank first. Ties go by content, so that every device finds the same order. */
function ranked<Item>(items: readonly Item[], rankOf: (item: Item) => readonly (number | string)[]): Item[] {
  const ranks = items.map((item) => ({ item, rank: [...rankOf(item), JSON.stringify(item)] }));
  ranks.sort((a, b) => {
    const at = a.rank.findIndex((value, index) => value !== b.rank[index]);
    return at < 0 ? 0 : a.rank[at] < b.rank[at] ? -1 : 1;
  });
  return ranks.map(({ item }) => item);
}
