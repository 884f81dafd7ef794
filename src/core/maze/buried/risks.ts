// The steps of a finished game that nothing had proven safe.
import { SAFE } from '../../deduction/knowledge.ts';
import { analyse } from '../../deduction/analyse.ts';
import type { Cell } from '../../grid.ts';
import type { History } from '../../history.ts';
import type { GameEvent } from '../../rules.ts';
import { cluesOf } from '../solver/clues.ts';
import type { MazeEvent } from '../rules.ts';
import { type MazeView, isCovered } from '../view.ts';
import { type BuriedVerdict, judgeStep } from './hint.ts';

export interface RiskTaken extends BuriedVerdict {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly exploded: boolean;
}

/** A step with an F in the bag is no risk. `complete` is false if it was stopped before the game's end. */
export function risksTaken(
  history: History<unknown, GameEvent, MazeView>,
  shouldStop: () => boolean,
): { risks: RiskTaken[]; complete: boolean } {
  const risks: RiskTaken[] = [];
  for (history.seek(0); history.moveIndex < history.turns.length;) {
    if (shouldStop()) return { risks, complete: false };
    const [{ moveIndex }, before] = [history, history.game.view()];
    const events = history.redo()!;
    const arrival = events.find(isArrival);
    if (!arrival || before.bag.F > 0 || isKnownSafe(before, arrival.cell)) continue;
    const exploded = events.some(({ kind }) => kind === 'exploded');
    risks.push({ ...judgeStep(before, arrival.cell), moveIndex, exploded });
  }
  return { risks, complete: true };
}

function isArrival(event: GameEvent): event is Extract<MazeEvent, { cell: Cell }> {
  return event.kind === 'walked' || event.kind === 'teleported';
}

function isKnownSafe(view: MazeView, cell: Cell): boolean {
  if (!isCovered(view, cell) || view.signs[cell] !== '.') return true;
  return analyse({ ...cluesOf(view), mines: view.mines ?? 0 }).knowledge.state[cell] === SAFE;
}
