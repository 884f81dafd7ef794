import type { Depth } from '../../core/descent/course.ts';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import type { Field } from '../../core/minesweeper/board.ts';
import type { Guessing } from '../../core/minesweeper/setup.ts';
import type { Mode } from '../../core/rules.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';

export const RECORD = {
  classic: 'maze/classic',
  freeClassic: 'maze/classic-anywhere',
  /** Beside Classic's fewest steps: its fewest steps over par. */
  overPar: (key: string): string => `${key}/over-par`,
  /** A cave has no best steps, but the fewest stars that a win has missed. */
  starsMissed: (key: string): string => `${key}/stars-missed`,
  campaign: (id: string): string => `maze/campaign/${id}`,
  level: (fingerprint: string): string => `maze/level/${fingerprint}`,
  field: ({ rows, cols, mines }: Field, { noGuess, grade }: Guessing = {}): string =>
    `mines/${rows}x${cols}x${mines}${noGuess ? `/no-guess${grade ? `/${grade}` : ''}` : ''}`,
  /** The best time of a field's games without a flag. */
  noFlag: (field: string): string => `${field}/no-flag`,
  /** A field's best 3BV/s, kept as microseconds for each 3BV so that lower is better. */
  pace: (field: string): string => `${field}/pace`,
  /** Exists for a puzzle of the first daily series that was won on its own day. */
  onTheDay: (mode: Mode, date: string): string => `${mode}/on-the-day/${date}`,
  descent: (depth: Depth): string => `descent/2/best/${depth}`,
  oldDescent: 'descent/best',
  /** An assisted win sets no record, but the level map still shows that the level was finished. */
  assisted: (key: string): string => `assisted/${key}`,
};

/** Takes a game's figures: the records, or a list of what the game would enter in them. */
export type RecordSink = Pick<Records, 'submit'>;

/** The lowest figure reached for each key: steps in the maze, milliseconds in Minesweeper, and what a Descent fell short. */
export class Records extends LocalStore<number> {
  constructor(space: LocalSpace) {
    super(defineFormat('record', WholeNumber), space);
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** Returns whether the score is a new best. */
  submit(key: string, score: number): boolean {
    const better = score < (this.get(key) ?? Infinity);
    if (better) this.put(key, score);
    return better;
  }
}
