// Par knows every shuffle, and the screen shows one. A level and seed are fair when that makes no
// difference: par is proven, and every bot reaches it. One bot alone could do so by a lucky tie.
import { BOTS, botSteps } from '../solver/bot.ts';
import { isUnbeatable } from '../par/search.ts';
import type { MazeSetup } from '../rules.ts';

/** A level whose proof takes more states counts as unfair, which bounds the work. */
const PROOF_STATES = 20_000;

/** The preview matters on a level where it saves this many steps. */
const PREVIEW_WORTH = 3;

/** The par of a level with visible mines, if it is fair. The cheap tests come first. */
export function fairPar(setup: MazeSetup): number | undefined {
  const [first, ...others] = BOTS;
  const steps = botSteps(setup, first);
  const agree = steps < Infinity && others.every((bot) => botSteps(setup, bot, steps) === steps);
  return agree && isUnbeatable(setup, steps, PROOF_STATES) ? steps : undefined;
}

/** Whether every bot misses par by `margin` or more when it ignores the preview. */
export function needsPreview(setup: MazeSetup, par: number, margin = PREVIEW_WORTH): boolean {
  return BOTS.every((bot) => botSteps(setup, { ...bot, preview: false }, par + margin - 1) === Infinity);
}
