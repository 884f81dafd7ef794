// What the game has to say of a run's steps, and above all when par is missed.
import { type ReadonlySignal, type Signal, computed, signal } from '@preact/signals-core';
import { starLimits } from '../../core/maze/stars.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { LatestAnswer } from '../latest.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { campaignLevelOf } from '../campaign/campaign.ts';
import { sentences } from '../text/figures.ts';
import type { MazeMatch } from './match.ts';
import { awardOf } from './statistics.ts';

/** How a win stands to its par or target. */
export function describeScore(summary: Summary): string {
  const { score, par, target, kind, label } = summary;
  const figure = target ?? par;
  if (kind === 'assisted') return t('play.maze.assistedWin');
  if (figure === undefined) return t('play.maze.noFigure');
  if (score < figure) return t('play.maze.underTarget', { count: figure - score });
  if (score === figure) return t(target === undefined ? 'play.maze.atPar' : 'play.maze.atTarget');
  const { stars } = awardOf(summary);
  const { two, three } = starLimits(figure, label.kind === 'campaign');
  return sentences(
    t(target === undefined ? 'play.maze.overPar' : 'play.maze.overTarget', { count: score - figure }),
    stars === 3
      ? t('play.maze.forMedal', { par: figure })
      : t('play.maze.forStar', { steps: stars === 2 ? three : two }),
  );
}

/** Whether a campaign level's nudge is shown. A miss shows it, and it then stays for the next try. */
export function watchNudge(match: MazeMatch, context: ScreenContext): Signal<boolean> {
  const level = campaignLevelOf(match.run.label);
  // Buried mines are taught by their nudges, since a miss among them explains itself.
  const nudged = signal(level !== undefined && match.view.rules.covered);
  const par = level?.par;
  if (par !== undefined)
    effectUntilLeft(context, () => {
      const { steps, bag, items, status } = match.view;
      const mayRefund = bag.H > 0 || items.some(({ sign }) => sign === 'H');
      if (status === 'playing' ? steps >= par && !mayRefund : steps > par) nudged.value = true;
    });
  return nudged;
}

/** After a win over par: the number of the move that first lost ground, if nothing on the screen told against it. */
export function watchUnseenLoss(
  match: MazeMatch,
  context: ScreenContext,
): ReadonlySignal<number | undefined> {
  const loss = new LatestAnswer('firstLoss', context);
  const missed = computed(() => {
    const summary = match.ending.value?.summary;
    return summary?.par !== undefined && summary.score > summary.par ? summary.id : undefined;
  });
  effectUntilLeft(context, () => {
    if (!missed.value) return loss.clear();
    const { setup, history } = match.run;
    void loss.ask(
      setup,
      history.played.map(({ move }) => move),
    );
  });
  return computed(() => {
    const found = loss.answer.value;
    return found?.kind === 'lost' && found.cause === 'unseen' ? found.index + 1 : undefined;
  });
}
