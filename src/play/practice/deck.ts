// Where drills come from: the player's finished games, and the generator when none of those is due.
import type { PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { type Drill, isTrivial, parseDrill } from '../../core/minesweeper/practice/drill.ts';
import { addCards, dueCards, nextPattern } from '../../core/minesweeper/practice/schedule.ts';
import { unlessProblem } from '../../core/problem.ts';
import { newSeed } from '../../systems/ids.ts';
import type { Recording } from '../../core/formats/recording.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { LATEST_GAMES } from '../minesweeper/costs.ts';
import type { ScreenContext, Services } from '../services.ts';
import { latestSaves, unfinishedGames } from '../session/unfinished.ts';

export interface Question {
  readonly drill: Drill;
  /** Where the player has met it. A generated one is new. */
  readonly from?: 'game' | 'earlier';
}

/** The player's latest finished games, oldest first. One that can still be played is left out. */
export function latestGames(services: Services, summaries: readonly Summary[]): Summary[] {
  const running = new Set<string | undefined>(unfinishedGames(services).map(({ id }) => id));
  return summaries
    .filter(({ mode, kind, abandoned }) => mode === 'mines' && kind !== 'opened' && !abandoned)
    .slice(-LATEST_GAMES)
    .filter(({ run }) => !running.has(run));
}

/** Whether another game on the same board, such as a retry, is still going. */
export function isPlayedOn(services: Services, recording: Recording): boolean {
  return latestSaves(services).some(({ over, setup }) => !over && setup === recording.setup);
}

/** The ids of the latest games that no drill has been cut from, newest first. */
export async function gamesToReview({ services }: ScreenContext): Promise<string[]> {
  const games = latestGames(services, await services.archive.summaries());
  const { reviewed } = services.practice.log;
  return games.flatMap(({ id }) => (reviewed.includes(id) ? [] : id)).reverse();
}

export async function cutDrills({ services, leaving }: ScreenContext, ids: readonly string[]): Promise<void> {
  const { archive, solver, practice, clock } = services;
  for (const id of ids) {
    const game = await archive.game(id);
    if (!game || isPlayedOn(services, game.recording)) continue;
    const drills = await solver.run(leaving, 'drillsOf', game.recording);
    if (!drills) return;
    practice.update(({ cards, reviewed }) =>
      reviewed.includes(id)
        ? {}
        : { cards: addCards(cards, drills, clock.now()), reviewed: [...reviewed, id] },
    );
  }
}

/** Nothing, if the screen is left or the solver fails first. */
export async function drawQuestion(
  { services, leaving }: ScreenContext,
  only?: PatternName,
): Promise<Question | undefined> {
  const { practice, solver, clock } = services;
  const { cards, attempts } = practice.log;
  for (const card of dueCards(cards, clock.now())) {
    const drill = unlessProblem(() => parseDrill(card.drill));
    if (drill && !isTrivial(drill) && (!only || drill.explanation.pattern.name === only))
      return { drill, from: card.fresh ? 'game' : 'earlier' };
  }
  const drill = await solver.run(
    leaving,
    'generateDrill',
    only ?? nextPattern(attempts, newSeed()),
    newSeed(),
  );
  return drill && { drill };
}
