// With hidden mines par sees what no player can, so stars count against this instead: the best route
// of several players who get only the view, and enter a cell only when the counts prove what is on it.
// A proven mine is a price and not a risk, so they may pay it or defuse it.
import type { Cell } from '../../grid.ts';
import { BOTS, type Bot, type Player, type Route, patienceFor, plan, routeBy } from './bot.ts';
import { hiddenRisks } from './clues.ts';
import { previewPath } from '../preview/path.ts';
import { hiddenHint } from './hint.ts';
import type { Item } from '../level.ts';
import type { MazeSetup } from '../rules.ts';
import type { MazeView } from '../view.ts';

export type HiddenTarget =
  /** `risky`: no route without a risk was found, and this is the one that following the hints takes. */
  | ({ readonly kind: 'riskless' | 'risky' } & Route)
  /** No player got out, or the search was stopped. */
  | { readonly kind: 'none' };

export function hiddenTarget(setup: MazeSetup, shouldStop: () => boolean = () => false): HiddenTarget {
  const patience = patienceFor(setup);
  const play = (player: Player, maxSteps: number): Route | undefined =>
    routeBy(setup, (view) => (shouldStop() ? undefined : player(view)), maxSteps);

  let hasRisked = false;
  const hinted = play((view) => {
    const move = hiddenHint(view);
    if (!move) return undefined;
    hasRisked ||= deduce(view).isDoubtful(previewPath(view, [move]).moves[0].cell);
    return [move];
  }, patience);
  let best = hasRisked ? undefined : hinted;
  for (const bot of BOTS) best = play(cautious(bot), best ? best.steps - 1 : patience) ?? best;

  // Half a search would give another target on a slower machine.
  if (shouldStop()) return { kind: 'none' };
  if (best) return { kind: 'riskless', ...best };
  return hinted ? { kind: 'risky', ...hinted } : { kind: 'none' };
}

/** Each step may show a new count, so it plans again after every move. */
function cautious(bot: Bot): Player {
  return (view) => {
    const { proven, isDoubtful } = deduce(view);
    return plan(proven, bot, { isAvoided: isDoubtful })?.moves.slice(0, 1);
  };
}

/** A view with the mines that its counts prove among the items, and the cells that they leave open. */
export function deduce(view: MazeView): { proven: MazeView; isDoubtful: (cell: Cell) => boolean } {
  if (!view.rules.unseen) return { proven: view, isDoubtful: () => false };
  const { odds } = hiddenRisks(view);
  // Their real numbers are not shown, and these match none in the preview.
  const mines = [...odds.keys()]
    .filter((cell) => odds[cell] === 1)
    .map((cell): Item => ({ id: -1 - cell, sign: '!', cell }));
  return {
    proven: { ...view, items: [...view.items, ...mines] },
    isDoubtful: (cell) => odds[cell] > 0 && odds[cell] < 1,
  };
}
