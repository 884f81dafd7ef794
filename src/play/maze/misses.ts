// What the game has to say when par is missed.
import { type ReadonlySignal, type Signal, computed, signal } from '@preact/signals-core';
import { LatestAnswer } from '../latest.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { campaignLevelOf } from '../campaign/campaign.ts';
import type { MazeMatch } from './match.ts';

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
