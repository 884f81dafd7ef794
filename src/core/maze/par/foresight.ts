import { type ItemSign, itemsOf } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { type Deal, dealer } from '../shuffle.ts';
import type { MazeView } from '../view.ts';

/** The place of an item after a shuffle that nobody has shown. It is no cell, so no route meets the item. */
const NOWHERE = -1;

/** What a search is told of a game. */
export interface Foresight {
  readonly view: MazeView;
  /** By item number. */
  readonly signs: readonly ItemSign[];
  readonly dealFor: (shuffle: number) => Deal;
}

/** Every mine and every coming shuffle, as par has them. */
export function fullForesight(setup: MazeSetup, after: readonly MazeMove[]): Foresight {
  const game = new MazeGame(setup);
  for (const move of after) game.play(move);
  const signs = itemsOf(setup.level).map(({ sign }) => sign);
  return { view: game.view(true), signs, dealFor: dealer(setup.level, setup.seed) };
}

/** The board and its preview. Past the preview the board is taken to be empty. */
export function shownForesight(view: MazeView): Foresight {
  const items = view.items.map((item, id) => ({ ...item, id }));
  const coming = new Map(view.coming.map(({ id, cell }) => [id, cell]));
  const preview = Int32Array.from([...view.items.map(({ id }) => coming.get(id) ?? NOWHERE), view.spare]);
  return {
    view: { ...view, items },
    signs: items.map(({ sign }) => sign),
    dealFor: (shuffle) => (shuffle === view.shuffles + 1 ? preview.slice() : preview.map(() => NOWHERE)),
  };
}
