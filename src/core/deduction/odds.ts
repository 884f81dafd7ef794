import type { Position } from '../minesweeper/position.ts';
import { estimateOdds } from './estimate.ts';
import { MINE, OPEN, UNKNOWN } from './knowledge.ts';
import { type Survey, survey } from './survey.ts';

export interface MineOdds {
  /** Each cell's chance of a mine, NaN if it is revealed. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** False when the position was too large to count, and the uncertain cells are estimates. */
  readonly exact: boolean;
}

export function mineOdds(position: Position): MineOdds {
  return oddsOf(survey(position));
}

export function oddsOf({ knowledge, layouts }: Survey): MineOdds {
  const { state } = knowledge;
  const odds = new Float64Array(state.length);
  const outside = layouts?.odds().outside ?? 0;
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] === UNKNOWN) odds[cell] = outside;
    else if (state[cell] === OPEN) odds[cell] = NaN;
    else if (state[cell] === MINE) odds[cell] = 1;
  }
  if (!layouts) estimateOdds(knowledge, odds);
  layouts?.sweeps.forEach(({ boxes }, index) => {
    const chances = layouts.odds().boxes[index];
    boxes.forEach(({ cells }, box) => cells.forEach((cell) => (odds[cell] = chances[box])));
  });
  return { odds, exact: layouts !== undefined };
}
