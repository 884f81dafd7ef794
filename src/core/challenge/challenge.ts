// A challenge is a puzzle and those who have finished it.
import * as v from 'valibot';
import { WholeNumber } from '../formats/envelope.ts';

export const MAX_PLAYERS = 8;

/** In UTF-16 units, as a text field counts. */
export const MAX_PLAYER_NAME = 24;

/** In the order in which they rank a result, each with 1 where less is better. A mode uses some of them. */
const FIGURES = { cleared: -1, gems: -1, gambles: 1, steps: 1, time: 1 } as const;
/** A game too long for its gambles to be counted gains nothing by that. */
const UNKNOWN: Partial<Result> = { gambles: Number.MAX_SAFE_INTEGER };
export const FIGURE_NAMES = Object.keys(FIGURES) as (keyof typeof FIGURES)[];

const Integer = v.pipe(v.number(), v.safeInteger());

export const ResultSchema = v.object({
  won: v.boolean(),
  /** Percent of a Minesweeper board, or floors of a Descent. */
  cleared: v.optional(WholeNumber),
  /** Hints can take a purse below 0. */
  gems: v.optional(Integer),
  gambles: v.optional(WholeNumber),
  steps: v.optional(WholeNumber),
  /** In milliseconds. */
  time: v.optional(WholeNumber),
  /** What a race shows of the game on its way. Each mode says what the numbers are. */
  pace: v.array(Integer),
});

export const FinisherSchema = v.object({
  /** Drawn once for a player, so that namesakes stay apart. */
  player: WholeNumber,
  name: v.string(),
  /** A Lamport clock: above every turn that its player knew of on sending it, so it orders two results. */
  turn: WholeNumber,
  helped: v.boolean(),
  firstTry: v.boolean(),
  result: ResultSchema,
  /** What the result was worked out from. Without it, the result is the sender's word. */
  game: v.optional(v.object({ moves: v.array(v.string()), times: v.optional(v.array(WholeNumber)) })),
  /** The moves have yet to be played through here. */
  pending: v.optional(v.literal(true)),
});

export type Result = v.InferOutput<typeof ResultSchema>;

/** One player's result at one puzzle. */
export type Finisher = v.InferOutput<typeof FinisherSchema>;

export type Moves = NonNullable<Finisher['game']>;

/** As a link has it: the moves, the result, or both. */
export type Claim = Omit<Finisher, 'result' | 'pending'> & { result?: Result };

export interface Challenge<Player = Finisher> {
  /** The puzzle's own address. */
  readonly address: string;
  /** A hash of its board, which tells when a release has given the address another. */
  readonly board: number;
  /** The sender comes first. */
  readonly players: readonly Player[];
}

/** Below 0 if `a` did better. A win comes before a loss, and then a game without help before one with. */
export function compareResults(a: Finisher, b: Finisher): number {
  const sortKeyOf = ({ result, helped }: Finisher): number[] => [
    Number(!result.won),
    Number(helped),
    ...FIGURE_NAMES.map((name) => FIGURES[name] * (result[name] ?? UNKNOWN[name] ?? 0)),
  ];
  const theirs = sortKeyOf(b);
  return (
    sortKeyOf(a)
      .map((value, index) => value - theirs[index])
      .find(Boolean) ?? 0
  );
}

/** Best first, and the same on every device. */
export function ranked<Player extends Finisher>(players: readonly Player[]): Player[] {
  return players.toSorted(
    (a, b) =>
      compareResults(a, b) ||
      Number(b.firstTry) - Number(a.firstTry) ||
      a.turn - b.turn ||
      a.player - b.player,
  );
}

/** From 1. Equal results share a place. */
export function rankOf(player: Finisher, players: readonly Finisher[]): number {
  return 1 + players.filter((other) => compareResults(other, player) < 0).length;
}

/** Of two results of one player: the one sent later, and of two copies the better proven. */
export function laterOf(a: Finisher, b: Finisher): Finisher {
  const proofOf = ({ game, pending }: Finisher): number => (game ? (pending ? 1 : 2) : 0);
  const order = a.turn - b.turn || proofOf(a) - proofOf(b);
  const text = (one: Finisher): string => JSON.stringify(v.parse(FinisherSchema, one));
  return order > 0 || (order === 0 && text(a) > text(b)) ? a : b;
}

/** On one line, and with nothing that could reorder the text around it. Joiners stay, since scripts and emoji need them. */
export function cleanName(text: string): string {
  return text
    .slice(0, MAX_PLAYER_NAME)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();
}
