import type { MazeEvent } from '../../core/maze/rules.ts';
import { stepsToShuffle } from '../../core/maze/shuffle.ts';
import type { Sound } from '../../systems/sound/scores.ts';

/** What a move sounds like. `steps` is the count after it, and `award` what a win earned. */
export function soundsOf(
  events: readonly MazeEvent[],
  steps: number,
  award?: { stars: number; medal: boolean },
): Sound[] {
  const left = events.some(({ kind }) => kind === 'shuffled') ? 0 : stepsToShuffle(steps);
  return events.flatMap(({ kind }): Sound[] => {
    // A bump costs a step too, and waiting by bumps should climb the scale as walking does.
    if (kind === 'bumped') return [kind, ['walked', left]];
    if (kind === 'walked') return [[kind, left]];
    if (kind !== 'won' || !award) return [kind];
    return [kind, ['stars', award.stars], ...(award.medal ? (['par'] as const) : [])];
  });
}
