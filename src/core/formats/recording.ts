import * as v from 'valibot';
import { History, type Turn } from '../history.ts';
import { Problem } from '../problem.ts';
import { type GameEvent, RULES_IDS, type Rules } from '../rules.ts';
import { WholeNumber, defineFormat } from './envelope.ts';
import { LabelSchema } from './label.ts';

/** Three for each cell of the largest board. It bounds the work of opening a replay. */
const MAX_MOVES = 200_000;

/** A game of any mode as text: what a save, a replay file and a replay link have in common. */
export const RecordingSchema = v.object({
  rules: v.picklist(RULES_IDS),
  /** The level itself, never just its seed, so that generators are free to improve. */
  setup: v.string(),
  moves: v.array(v.string()),
  /** The clock at each move, in milliseconds. */
  times: v.pipe(
    v.array(WholeNumber),
    v.checkItems((time, index, times) => index === 0 || time >= times[index - 1]),
  ),
  time: WholeNumber,
  /** Wasted ones included. */
  clicks: WholeNumber,
  /** In Minesweeper, those of the clicks that changed nothing. Older games have only the total. */
  refused: v.optional(v.object({ left: WholeNumber, right: WholeNumber, chord: WholeNumber })),
  assisted: v.boolean(),
  /** A claim, which whoever plays the level on checks against `setup`. */
  label: v.optional(LabelSchema),
});

export type Recording = v.InferOutput<typeof RecordingSchema>;

export const REPLAY = defineFormat('replay', RecordingSchema);

type RecordedGame = Pick<Recording, 'setup' | 'moves' | 'times'>;

/** A recording whose moves are proven to fit. Its history stands at the end. */
export interface PlayedRecording<
  Setup = unknown,
  Move = unknown,
  Event extends GameEvent = GameEvent,
  View = unknown,
> {
  readonly recording: Recording;
  readonly setup: Setup;
  readonly history: History<Move, Event, View>;
}

/** Plays a recording to its end. Throws a Problem when its moves do not fit its board. */
export function playThrough<Setup, Move, Event extends GameEvent, View>(
  rules: Rules<Setup, Move, Event, View>,
  recording: RecordedGame,
): { setup: Setup; history: History<Move, Event, View> } {
  const { setup, turns } = readRecording(rules, recording);
  return { setup, history: new History(rules.start(setup), turns) };
}

/** Parses a recording, and plays none of it. */
export function readRecording<Setup, Move>(
  rules: Rules<Setup, Move, GameEvent, unknown>,
  { setup: text, moves, times }: RecordedGame,
): { setup: Setup; turns: Turn<Move>[] } {
  if (moves.length > MAX_MOVES) throw new Problem('tooManyMoves', { count: moves.length, max: MAX_MOVES });
  const setup = rules.parseSetup(text);
  const turns = moves.map((move, index) => ({
    move: rules.parseMove(move),
    time: times[index] ?? times.at(-1) ?? 0,
  }));
  return { setup, turns };
}

export function writeTurns<Move>(
  rules: { writeMove(move: Move): string },
  turns: readonly Turn<Move>[],
): Pick<Recording, 'moves' | 'times'> {
  return { moves: turns.map(({ move }) => rules.writeMove(move)), times: turns.map(({ time }) => time) };
}
