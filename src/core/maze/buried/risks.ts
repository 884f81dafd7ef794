// The steps of a finished game that nothing had proven safe.
import { Knowledge, UNKNOWN } from '../../deduction/knowledge.ts';
import { analyse } from '../../deduction/analyse.ts';
import type { Cell } from '../../grid.ts';
import type { History } from '../../history.ts';
import type { GameEvent } from '../../rules.ts';
import { evidenceOf } from '../solver/clues.ts';
import type { MazeEvent } from '../rules.ts';
import { type MazeView, isCovered } from '../view.ts';
import { type BuriedVerdict, judgeStep } from './hint.ts';

const OUTCOMES = ['exploded', 'defused'] as const;

export type RiskTaken = BuriedVerdict & {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly outcome: 'exploded' | 'defused' | 'lucky';
};

/** To spend an F on a proven mine is no risk. `complete` is false if it was stopped before the game's end. */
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
    if (!arrival || !isCovered(before, arrival.cell)) continue;
    const known = analyse(new Knowledge(evidenceOf(before))).knowledge.state[arrival.cell];
    const outcome = OUTCOMES.find((kind) => events.some((event) => event.kind === kind)) ?? 'lucky';
    if (known === UNKNOWN || outcome === 'exploded')
      risks.push({ ...judgeStep(before, arrival.cell), moveIndex, outcome });
  }
  return { risks, complete: true };
}

function isArrival(event: GameEvent): event is Extract<MazeEvent, { cell: Cell }> {
  return event.kind === 'walked' || event.kind === 'teleported';
}
