// Every figure and every list of the statistics is made from one list of games, so they cannot disagree.
import type { Label } from '../core/formats/label.ts';
import type { RecordSink } from '../systems/storage/records.ts';
import { originOf } from '../systems/storage/saves.ts';
import type { KeptGame, Summary } from '../systems/storage/summary.ts';
import { dayAddress, dayOf } from './daily/days.ts';

/** How one mode's games are counted. */
export interface Counting {
  /** The level that a game counts towards. */
  groupOf(label: Label, score?: number): Label;
  /** Undo lets a game have several endings, given oldest first. This is the one that stands for it. */
  counted(endings: readonly Summary[]): Summary;
  /** What wins are ranked and plotted by. Lower is better. */
  valueOf(game: Summary): number | undefined;
  /** Enters a game that may set a best in the records, as its ending did. */
  submit(records: RecordSink, game: KeptGame): void;
  /** For a mode that is played to get far: lost games are ranked too, and by their scores, the highest first. */
  readonly byDistance?: boolean;
}

export interface CountedGame extends Summary {
  /** The latest of the game's other endings. */
  readonly otherEnding?: Summary;
}

export interface Totals {
  readonly games: readonly CountedGame[];
  /** Oldest first. */
  readonly wins: readonly CountedGame[];
  /** The games that have a result to compare, oldest first. */
  readonly ranked: readonly CountedGame[];
  readonly streak: number;
  readonly longestStreak: number;
  readonly topTen: readonly CountedGame[];
}

/**
 * The player's own games, each once, oldest first. A test in the editor is no game.
 * One that was abandoned counts, unless it has since ended or is among the `unfinished` again.
 */
export function countedGames(
  summaries: readonly Summary[],
  countingOf: (game: Summary) => Counting,
  unfinished: readonly { readonly id: string }[] = [],
): CountedGame[] {
  const games = summaries.filter(
    ({ kind, label }) => kind !== 'opened' && kind !== 'practice' && label.kind !== 'test',
  );
  // A daily is one game, on however many devices it was played.
  const gameOf = ({ id, run = id, label }: Summary): string => {
    const day = dayOf(label);
    return day ? dayAddress(day) : originOf(run);
  };
  const ended = new Set(games.filter(({ abandoned }) => !abandoned).map(gameOf));
  const takenUp = new Set([
    ...unfinished.map(({ id }) => originOf(id)),
    ...summaries.filter(({ abandoned }) => !abandoned).map(({ run = '' }) => originOf(run)),
  ]);
  const runs = new Map<string, Summary[]>();
  for (const summary of games) {
    const game = gameOf(summary);
    if (summary.abandoned && (ended.has(game) || takenUp.has(originOf(summary.run ?? '')))) continue;
    if (!runs.has(game) || !dayOf(summary.label)) runs.set(game, [...(runs.get(game) ?? []), summary]);
  }
  return [...runs.values()].map((endings) => {
    const counted = countingOf(endings[0]).counted(endings);
    return { ...counted, otherEnding: endings.findLast((ending) => ending !== counted) };
  });
}

export function totalsOf(games: readonly CountedGame[], { valueOf, byDistance }: Counting): Totals {
  let streak = 0;
  let longestStreak = 0;
  for (const { won } of games) {
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const wins = games.filter(({ won }) => won);
  const rank = (game: Summary): number => valueOf(game) ?? Number.MAX_SAFE_INTEGER;
  const ranked = byDistance ? games : wins;
  const topTen = ranked
    .toSorted((a, b) => (byDistance ? b.score - a.score : rank(a) - rank(b) || a.score - b.score))
    .slice(0, 10);
  return { games, wins, ranked, streak, longestStreak, topTen };
}
