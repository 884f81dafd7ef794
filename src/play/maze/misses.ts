// What the game has to say of a run's steps, and above all when par is missed.
import { type ReadonlySignal, type Signal, computed, signal, untracked } from '@preact/signals-core';
import { starLimits } from '../../core/maze/stars.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { LatestAnswer } from '../latest.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { campaignLevelOf } from '../campaign/campaign.ts';
import { sentences } from '../text/figures.ts';
import type { MazeEntry } from './entry.ts';
import { pocketNudge } from './pocket.ts';
import type { MazeMatch } from './match.ts';
import { awardOf } from './statistics.ts';

/** How a win stands to its par or target. */
export function describeAgainstPar(summary: Summary): string {
  const { score, par, target, kind, label, cave } = summary;
  const figure = target ?? par;
  if (kind === 'assisted') return t('play.maze.assistedWin');
  if (cave) return describeCave(cave);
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

function describeCave({ gems, taken, gambles }: NonNullable<Summary['cave']>): string {
  if (gambles === 0 && taken === gems)
    return t(gems > 0 ? 'cave.result.perfect' : 'cave.result.gambles', { count: 0 });
  return sentences(
    gems > 0 && t('cave.result.gemsLeft', { count: gems - taken }),
    gambles !== undefined && t('cave.result.gambles', { count: gambles }),
  );
}

/** A question that points at the level's idea, if it has one. */
export function nudgeOf(entry: MazeEntry): string | undefined {
  const level = campaignLevelOf(entry.label);
  return level ? t(`campaign.levels.${level.id}.nudge`) : pocketNudge(entry);
}

/** Whether the nudge is shown. A miss shows it, and it then stays for the next try at that level. */
export function watchNudge(match: MazeMatch, context: ScreenContext): Signal<boolean> {
  const nudged = signal(false);
  const address = computed(() => match.run.address);
  effectUntilLeft(context, () => {
    void address.value;
    // Buried mines are taught by their nudges, since a miss among them explains itself.
    nudged.value = untracked(() => match.view.rules.covered);
  });
  effectUntilLeft(context, () => {
    const { par, target = par } = match.figures();
    const { steps, bag, items, status } = match.view;
    if (target === undefined) return;
    const mayRefund = bag.H > 0 || items.some(({ sign }) => sign === 'H');
    if (status === 'playing' ? steps >= target && !mayRefund : steps > target) nudged.value = true;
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
    void loss.ask(match.ending.peek()!.recording);
  });
  return computed(() => {
    const found = loss.answer.value;
    return found?.kind === 'lost' && found.cause === 'unseen' ? found.index + 1 : undefined;
  });
}
