import type { DescentEvent } from '../../core/descent/rules.ts';
import { stepsToShuffle } from '../../core/maze/shuffle.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { Sound } from '../../systems/sound/scores.ts';

/** What a move sounds like. `award` is what a win earned. */
export function soundsOf(
  events: readonly DescentEvent[],
  { steps, buried }: Pick<MazeView, 'steps' | 'buried'>,
  award?: { stars: number; medal: boolean },
): Sound[] {
  const left = events.some(({ kind }) => kind === 'shuffled') ? 0 : stepsToShuffle(steps);
  // Where no shuffle is coming, steps have no scale to climb.
  const step: Sound = ['walked', buried ? 3 + 2 * (steps % 2) : left];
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
        return [['gems', event.gems]];
      case 'ended':
        return [event.status === 'won' ? 'journeyEnded' : 'lost'];
      case 'lostLife':
        return [];
      default:
        return [event.kind];
    }
  });
}
