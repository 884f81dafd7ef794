// Where the time of many games went. Nothing of it is stored: it is worked out from the replays each time.
import { type CostTotals, type MeanCost, meanCosts } from '../../core/minesweeper/review/costs.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { ScreenContext, Services } from '../services.ts';
import { seconds } from '../text/figures.ts';

/** Older games say little of how the player plays now. */
export const LATEST_GAMES = 30;
/** Less would show as 0.0 s. */
const LEAST_SHOWN_MS = 50;
/** A smaller change, as a share of the greater figure, is no trend. */
const LEAST_CHANGE = 0.1;

export interface CostReport {
  readonly games: number;
  /** The largest first. */
  readonly costs: readonly MeanCost[];
}

/** By game id, since a finished game never changes. */
const worked = new WeakMap<Services, Map<string, CostTotals>>();

/** The replays that were last opened together, and are still kept. Oldest first. */
export function latestBatch({ practice }: Services, summaries: readonly Summary[]): Summary[] {
  const byId = new Map(summaries.map((summary) => [summary.id, summary]));
  return (practice.log.batch?.ids ?? []).flatMap((id) => byId.get(id) ?? []);
}

/** The games come oldest first. Nothing, if the screen is left or the solver fails. */
export async function reportCosts(
  { services, leaving }: Pick<ScreenContext, 'services' | 'leaving'>,
  games: readonly Summary[],
): Promise<CostReport | undefined> {
  const known = worked.get(services) ?? new Map<string, CostTotals>();
  worked.set(services, known);
  const lacking = await services.archive.withReplays(games.filter(({ id }) => !known.has(id)));
  for (const { summary, recording } of lacking) {
    const answer = await services.solver.run(leaving, 'minesCosts', recording);
    if (!answer) return undefined;
    if (answer.costs) known.set(summary.id, answer.costs);
  }
  const totals = games.flatMap(({ id }) => known.get(id) ?? []);
  return { games: totals.length, costs: meanCosts(totals).filter(({ time }) => time >= LEAST_SHOWN_MS) };
}

export function describeCost({ cause, time }: MeanCost): string {
  return t('coach.costs.largest', { cause: t(`coach.causes.${cause}`), time: seconds(time, 1) });
}

export function describeTrend({ trend }: MeanCost): string | undefined {
  if (!trend) return undefined;
  const { games, from, to } = trend;
  const steady = Math.abs(to - from) < Math.max(LEAST_CHANGE * Math.max(from, to), 2 * LEAST_SHOWN_MS);
  const way = steady ? 'steady' : to < from ? 'falling' : 'rising';
  return t(`coach.costs.${way}`, { games, from: seconds(from, 1), to: seconds(to, 1) });
}
