import type { DescentEvent } from '../../core/descent/rules.ts';
import { stepsLeftInPeriod } from '../../core/maze/step.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { Sound } from '../../systems/sound/scores.ts';

/** What a move sounds like. `award` is what a win earned. */
export function soundsOf(
  events: readonly DescentEvent[],
  { steps, rules }: Pick<MazeView, 'steps' | 'rules'>,
  award?: { stars: number; medal: boolean },
): Sound[] {
  const left = events.some(({ kind }) => kind === 'shuffled') ? 0 : stepsLeftInPeriod(steps);
  // Where no shuffle is coming, steps have no scale to climb.
  const step: Sound = ['walked', rules.shuffles ? left : 3 + 2 * (steps % 2)];
  return events.flatMap((event): Sound[] => {
    switch (event.kind) {
      case 'walked':
        return [step];
      // A bump costs a step too, and waiting by bumps should climb the scale as walking does.
      case 'bumped':
        return ['bumped', step];
      case 'won':
        return award ? ['won', ['stars', award.stars], ...(award.medal ? (['par'] as const) : [])] : ['won'];
      case 'cleared':
        return [['gems', event.bonus]];
      case 'ended':
        return [event.status === 'won' ? 'journeyEnded' : 'lost'];
      case 'waited':
        return [step];
      case 'lostLife':
        return events.some(({ kind }) => kind === 'exploded') ? [] : ['wrong'];
      case 'gambled':
      case 'paid':
        return [];
      default:
        return [event.kind];
    }
  });
}
