// The steps of a finished game that nothing had proven safe.
import type { Cell } from '../../grid.ts';
import type { History } from '../../history.ts';
import type { GameEvent } from '../../rules.ts';
import type { MazeEvent } from '../rules.ts';
import type { MazeView } from '../view.ts';
import { isProvenStep } from './gamble.ts';
import { type BuriedVerdict, judgeStep } from './hint.ts';

const OUTCOMES = ['exploded', 'defused'] as const;

export type RiskTaken = BuriedVerdict & {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly outcome: 'exploded' | 'defused' | 'lucky';
};

/** `complete` is false if it was stopped before the game's end. */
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
    if (!arrival || isProvenStep(before, arrival.cell)) continue;
    const outcome = OUTCOMES.find((kind) => events.some((event) => event.kind === kind)) ?? 'lucky';
    risks.push({ ...judgeStep(before, arrival.cell), moveIndex, outcome });
  }
  return { risks, complete: true };
}

function isArrival(event: GameEvent): event is Extract<MazeEvent, { cell: Cell }> {
  return event.kind === 'walked' || event.kind === 'teleported';
}
