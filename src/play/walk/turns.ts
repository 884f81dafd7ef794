// How long a turn of the wheels takes to see. The scene shows it for that long, and the controls wait for it.
import { type Cell, neighbours } from '../../core/grid.ts';
import { cellsNearWheels, wheelAt } from '../../core/maze/cave/wheels.ts';
import type { MazeView } from '../../core/maze/view.ts';

export const TURN_MS = 480;
/** Long enough to see the step end. */
const STEP_PAUSE_MS = 120;
/** Long enough to read a count. */
export const READING_PAUSE_MS = 650;

/** How long the board stands still between a move and its turn. It is longer if the turn will change a count that the move brought. */
export function pauseBeforeTurn(previous: MazeView, view: MazeView): number {
  const { counts, mines } = view.cave!.beforeTurn!;
  const isNews = (cell: Cell): boolean => counts.get(cell) !== previous.counts.get(cell);
  return mines !== previous.mines || cellsNearWheels(view).some(isNews) ? READING_PAUSE_MS : STEP_PAUSE_MS;
}

/** Whether a turn carries the mole, or changes what lies beside it. */
export function isByWheel(view: MazeView): boolean {
  return [view.position, ...neighbours(view, view.position)].some((cell) => wheelAt(view, cell));
}
