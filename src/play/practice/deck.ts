// Where drills come from: the player's finished games, and the generator when none of those is due.
import type { PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { type Drill, parseDrill } from '../../core/minesweeper/practice/drill.ts';
import { addCards, dueCards, nextPattern } from '../../core/minesweeper/practice/schedule.ts';
import { unlessProblem } from '../../core/problem.ts';
import { newSeed } from '../../systems/ids.ts';
import type { ScreenContext } from '../services.ts';
import { latestSaves, unfinishedGames } from '../session/unfinished.ts';

/** Older games say little of how the player plays now. */
const LATEST_GAMES = 30;

export interface Question {
  readonly drill: Drill;
  /** Where the player has met it. A generated one is new. */
  readonly from?: 'game' | 'earlier';
}

/** The ids of the latest games that no drill has been cut from, newest first. One that can still be played is left out. */
export async function gamesToReview({ services }: ScreenContext): Promise<string[]> {
  const summaries = await services.archive.summaries();
  const running = new Set<string | undefined>(unfinishedGames(services).map(({ id }) => id));
  const { reviewed } = services.practice.log;
  return summaries
    .filter(({ mode, kind, abandoned }) => mode === 'mines' && kind !== 'opened' && !abandoned)
    .slice(-LATEST_GAMES)
    .filter(({ id, run }) => !running.has(run) && !reviewed.includes(id))
    .map(({ id }) => id)
    .reverse();
}

export async function cutDrills({ services, leaving }: ScreenContext, ids: readonly string[]): Promise<void> {
  const { archive, solver, practice, clock } = services;
  for (const id of ids) {
    const game = await archive.game(id);
    // A retry is another game on the same board.
    if (!game || latestSaves(services).some(({ over, setup }) => !over && setup === game.recording.setup))
      continue;
    const drills = await solver.run(leaving, 'drillsOf', game.recording);
    if (!drills) return;
    practice.update(({ cards, reviewed }) =>
      reviewed.includes(id)
        ? {}
        : { cards: addCards(cards, drills, clock.now()), reviewed: [...reviewed, id] },
    );
  }
}

/** Nothing, if the visit ends or the solver fails first. */
export async function drawQuestion(
  { services, leaving }: ScreenContext,
  only?: PatternName,
): Promise<Question | undefined> {
  const { practice, solver, clock } = services;
  const { cards, attempts } = practice.log;
  for (const card of dueCards(cards, clock.now())) {
    const drill = unlessProblem(() => parseDrill(card.drill));
    if (drill && (!only || drill.explanation.pattern.name === only))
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
