// Clearing statistics. What boards have been seen is never cleared, or this would be a way to a false best.
import type { Mode } from '../core/rules.ts';
import { unlessProblem } from '../core/problem.ts';
import { RECORD } from '../systems/storage/records.ts';
import { originOf } from '../systems/storage/saves.ts';
import type { Summary } from '../systems/storage/summary.ts';
import type { Services } from './services.ts';
import { maySetBest } from './session/credit.ts';
import type { Counting } from './statistics.ts';

/** Removes a game with all its endings. A best that it held goes to the best of the games that remain. */
export async function removeGame(services: Services, game: Summary, counting: Counting): Promise<void> {
  const { archive, records } = services;
  const own = await ownGames(services, [game.mode]);
  const isEnding = ({ id, run = id }: Summary): boolean => originOf(run) === originOf(game.run ?? game.id);
  const eachFigure = async (
    games: readonly Summary[],
    take: (key: string, figure: number) => unknown,
  ): Promise<void> => {
    for (const kept of await archive.withReplays(games.filter(maySetBest)))
      unlessProblem(() => counting.submit({ submit: (key, figure) => Boolean(take(key, figure)) }, kept));
  };

  const held = new Set<string>();
  await eachFigure(own.filter(isEnding), (key, figure) => records.get(key) === figure && held.add(key));
  if (!(await forget(services, own.filter(isEnding))) || held.size === 0) return;
  for (const key of held) records.remove(key);
  await eachFigure(
    own.filter((other) => !isEnding(other)),
    (key, figure) => held.has(key) && records.submit(key, figure),
  );
}

/** Removes these modes' games and bests. The level maps keep their stars, and the calendar its days. */
export async function clearStatistics(services: Services, modes: readonly Mode[]): Promise<void> {
  const { records } = services;
  if (!(await forget(services, await ownGames(services, modes)))) return;
  for (const mode of modes) {
    const isProgress = (key: string): boolean =>
      [RECORD.campaign(''), RECORD.onTheDay(mode, '')].some((start) => key.startsWith(start));
    for (const key of records.ids()) if (key.startsWith(`${mode}/`) && !isProgress(key)) records.remove(key);
  }
}

async function ownGames({ archive }: Services, modes: readonly Mode[]): Promise<Summary[]> {
  return (await archive.summaries()).filter(({ mode, kind }) => modes.includes(mode) && kind !== 'opened');
}

/** The save of a finished game goes too, since its result would lead to a replay that is gone. */
async function forget({ archive, saves }: Services, games: readonly Summary[]): Promise<boolean> {
  const ids = games.map(({ id }) => id);
  if (!(await archive.remove(ids))) return false;
  for (const [id, { over, endings }] of saves.entries())
    if (over && endings.some((ending) => ids.includes(ending))) saves.remove(id);
  return true;
}
