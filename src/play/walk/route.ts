import type { DescentEvent } from '../../core/descent/rules.ts';
import type { Cell } from '../../core/grid.ts';
import type { History } from '../../core/history.ts';
import type { MazeView } from '../../core/maze/view.ts';

/** The start of the board that a game has come to, and each cell that has been entered on it. Ground that has turned shows none. */
export function routeOf(history: History<unknown, DescentEvent, MazeView>): Cell[] {
  if (history.game.view().cave?.turns) return [];
  const { moveIndex } = history;
  let entered: Cell[] = [];
  history.seek(0);
  while (history.moveIndex < moveIndex) {
    for (const event of history.redo()!) {
      if (event.kind === 'descended') entered = [];
      if (event.kind === 'walked' || event.kind === 'teleported') entered.push(event.cell);
    }
  }
  return [history.game.view().signs.indexOf('B'), ...entered];
}
