import type { Moves, Result } from '../../core/challenge/challenge.ts';
import type { Recording } from '../../core/formats/recording.ts';
import type { RulesId } from '../../core/rules.ts';
import type { ScreenContext } from '../services.ts';
import type { Entry } from '../session/run.ts';

/** What challenges need of a mode. */
export interface Contest<Setup> {
  /** Those that its addresses give today. An older game cannot be sent. */
  readonly rules: readonly RulesId[];
  /** Its boards take seconds to make, so a link states each result too, and its games are checked behind the screen. */
  readonly slow?: true;
  /** The game at the context's address. */
  open(context: ScreenContext): Entry<Setup> | Promise<Entry<Setup>>;
  /** The one address that gives everyone this very puzzle. */
  addressOf(entry: Entry<Setup>): string;
  keysOf(setup: Setup): readonly string[];
  /** What a link keeps of a game. */
  movesOf(played: Played): Moves;
  /** The games that a link's moves stand for. They come together, since they may share boards that take long to make. */
  expand(setup: Setup, games: readonly Moves[], context: ScreenContext): Played[] | Promise<Played[]>;
  /** Plays a game through. Throws a Problem if its moves do not fit, and gives nothing if they do not end it. */
  resultOf(played: Played): Result | undefined;
  /** In a few words. */
  describe(result: Result): string;
}

export type Played = Pick<Recording, 'rules' | 'setup' | 'moves' | 'times'>;
