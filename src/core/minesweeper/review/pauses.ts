import type { Turn } from '../../history.ts';

const PAUSES_SHOWN = 3;
/** Anything shorter is the pace of play, not a pause. */
const SHORTEST_PAUSE_MS = 1000;

export interface Pause {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly length: number;
}

export function longestPauses(turns: readonly Turn<unknown>[]): Pause[] {
  return turns
    .map(({ time }, moveIndex) => ({ moveIndex, length: time - (turns[moveIndex - 1]?.time ?? time) }))
    .filter(({ length }) => length >= SHORTEST_PAUSE_MS)
    .sort((a, b) => b.length - a.length)
    .slice(0, PAUSES_SHOWN);
}
