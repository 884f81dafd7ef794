import type { Stage } from '../scenes/boot.ts';

let stage: Promise<Stage> | undefined;

/** Phaser is by far the largest part of the game, so nothing imports it but this, on demand. */
export function loadStage(): Promise<Stage> {
  return (stage ??= import('../scenes/boot.ts').then(({ boot }) => boot()));
}
