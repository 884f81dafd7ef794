// Where a proof is hard: what a paid hint points at first, and where the review of a gem opens.
import type { Advice } from '../walk/played-maze.ts';

/** Of the steps of a proof, the one that reads the most counts, and the latest of those. */
export function cruxOf(steps: readonly (Advice | undefined)[]): number {
  const sizes = steps.map((step) => cluesIn(step).size + (step?.counts?.length ?? 0));
  return sizes.lastIndexOf(Math.max(...sizes));
}

export function cluesIn(step: Advice | undefined): NonNullable<Advice['lights']> {
  return new Map([...(step?.lights ?? [])].filter(([, light]) => light === 'clue'));
}
