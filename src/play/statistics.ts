import { award } from '../core/maze/stars.ts';
import type { Summary } from '../systems/storage/archive.ts';
import type { Label } from '../systems/storage/label.ts';

export interface Totals {
  readonly games: number;
  /** Oldest first. */
  readonly wins: readonly Summary[];
  readonly streak: number;
  readonly longestStreak: number;
  readonly topTen: readonly Summary[];
}

/** The level that a game counts towards. All campaign levels count together, as do the dailies and other mazes. */
export function groupOf({ mode, label }: Summary): Label {
  if (label.kind === 'dailyMines') return { kind: 'intermediate' };
  return mode === 'maze' ? { kind: label.kind } : label;
}

/** `games` come oldest first. A Minesweeper game counts by its first ending; a maze may be won again, better. */
export function totalsOf(games: readonly Summary[]): Totals {
  const counted = games.filter(({ again }) => !again);
  let streak = 0;
  let longestStreak = 0;
  for (const { won } of counted) {
    streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const ranked = games.filter(({ won, again, mode }) => won && (!again || mode === 'maze'));
  const topTen = ranked.sort((a, b) => rankOf(a) - rankOf(b) || a.score - b.score).slice(0, 10);
  return { games: counted.length, wins: counted.filter(({ won }) => won), streak, longestStreak, topTen };
}

export function overPar({ score, par }: Summary): number | undefined {
  return par === undefined ? undefined : score - par;
}

export function awardOf({ score, par, label, kind }: Summary): { stars: number; medal: boolean } {
  return par === undefined || kind === 'assisted'
    ? { stars: 1, medal: false }
    : award(score, par, label.kind === 'campaign');
}

export function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : undefined;
}

/** Mazes differ, so they are ranked by steps over par. */
function rankOf(game: Summary): number {
  return game.mode === 'maze' ? (overPar(game) ?? Number.MAX_SAFE_INTEGER) : game.score;
}
