export const MODES = ['maze', 'mines', 'descent'] as const;
export type Mode = (typeof MODES)[number];

/** Stored with every game. A change to what a move does needs a new id. */
export const RULES_IDS = ['maze/1', 'buried/1', 'buried/2', 'mines/1', 'descent/1', 'descent/2'] as const;
export type RulesId = (typeof RULES_IDS)[number];

export type Status = 'playing' | 'won' | 'lost';

export interface GameEvent {
  readonly kind: string;
}

/** One game in progress. A refused move changes nothing and gives the single event `refused`. */
export interface Game<Move, Event extends GameEvent, View> {
  readonly status: Status;
  play(move: Move): Event[];
  /** Takes back the last accepted move. */
  undo(): void;
  /** What the player can see, and no more. Later moves leave it as it is. */
  view(): View;
}

/** What undo, saves, replays and links need of a game, so that each is written once for all. */
export interface Rules<Setup, Move, Event extends GameEvent, View> {
  readonly id: RulesId;
  readonly mode: Mode;
  start(setup: Setup): Game<Move, Event, View>;
  parseSetup(text: string): Setup;
  writeSetup(setup: Setup): string;
  parseMove(text: string): Move;
  writeMove(move: Move): string;
  /** The figure that a game is known by, from its last view and its clock. */
  score(view: View, milliseconds: number): number;
}

export function wasRefused(events: readonly GameEvent[]): boolean {
  return events[0]?.kind === 'refused';
}
