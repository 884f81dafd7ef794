import { DIRECTIONS, pointOf } from '../../../../src/core/grid.ts';
import type { MazeMove } from '../../../../src/core/maze/moves.ts';
import type { MazeGame } from '../../../../src/core/maze/rules.ts';
import { wasRefused } from '../../../../src/core/rules.ts';

/** The fewest steps, if under `limit`, by trying every move on the game itself. */
export function exhaust(game: MazeGame, limit: number): number {
  const seen = new Set<string>();
  let best = limit;
  const visit = () => {
    const view = game.view(true);
    const { steps, shuffles, position, bag, items, signs } = view;
    if (view.status === 'won') best = Math.min(best, steps);
    const refunds = 2 * (bag.H + items.filter(({ sign }) => sign === 'H').length);
    if (view.status === 'won' || steps + 1 - refunds >= best) return;
    const key = [
      steps,
      shuffles,
      position,
      Object.values(bag),
      signs.join(''),
      items.map((item) => [item.id, item.cell]),
    ].join();
    if (seen.has(key)) return;
    seen.add(key);
    const moves: MazeMove[] = [
      ...DIRECTIONS.map((direction) => ({ kind: 'step' as const, direction })),
      { kind: 'h' },
      ...(bag.T > 0 ? signs.map((_, cell) => ({ kind: 'teleport' as const, to: pointOf(view, cell) })) : []),
    ];
    for (const move of moves) {
      if (wasRefused(game.play(move))) continue;
      visit();
      game.undo();
    }
  };
  visit();
  return best;
}
