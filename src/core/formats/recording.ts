import * as v from 'valibot';
import type { Turn } from '../history.ts';
import type { GameEvent, Rules } from '../rules.ts';
import { Count, defineFormat } from './envelope.ts';

/** Three for each cell of the largest board. It bounds the work of opening a replay. */
const MAX_MOVES = 200_000;

/** A game of either mode as text: what a save, a replay file and a replay link have in common. */
export const RecordingSchema = v.object({
  rules: v.picklist(['maze/1', 'mines/1']),
  /** The level itself, never just its seed, so that generators are free to improve. */
  setup: v.string(),
  moves: v.pipe(v.array(v.string()), v.maxLength(MAX_MOVES)),
  /** The clock at each move, in milliseconds. */
  times: v.pipe(
    v.array(Count),
    v.checkItems((time, index, times) => index === 0 || time >= times[index - 1]),
  ),
  time: Count,
  /** Wasted ones included. */
  clicks: Count,
  assisted: v.boolean(),
});

export type Recording = v.InferOutput<typeof RecordingSchema>;

export const REPLAY = defineFormat('replay', 1, RecordingSchema);

type MoveText<Move> = Pick<Rules<unknown, Move, GameEvent, unknown>, 'parseMove' | 'writeMove'>;

export function readTurns<Move>(rules: MoveText<Move>, { moves, times }: Recording): Turn<Move>[] {
  return moves.map((text, index) => ({
    move: rules.parseMove(text),
    time: times[index] ?? times.at(-1) ?? 0,
  }));
}

export function writeTurns<Move>(
  rules: MoveText<Move>,
  turns: readonly Turn<Move>[],
): Pick<Recording, 'moves' | 'times'> {
  return { moves: turns.map(({ move }) => rules.writeMove(move)), times: turns.map(({ time }) => time) };
}
