import type { ReadonlySignal } from '@preact/signals';
import type { Recording } from '../core/formats/recording.ts';
import type { GameEvent } from '../core/rules.ts';
import type { Pictures } from './pictures.ts';
import type { Playback } from './playback.ts';
import type { Voice } from './voice.ts';

/** A moment of a replay that is worth a look. */
export interface Remark {
  /** How many moves came before it. */
  readonly place: number;
  readonly kind: 'forced' | 'needless' | 'pause' | 'lostGround';
  readonly title: string;
  readonly text: string;
}

/** What the one replay viewer needs of either mode. */
export interface Review<Name extends keyof Pictures> {
  readonly scene: Name;
  readonly recording: Recording;
  readonly playback: Playback<unknown, GameEvent, unknown>;
  readonly picture: ReadonlySignal<Pictures[Name]>;
  readonly voice: Voice;
  /** Nothing while the solver is still looking. */
  readonly remarks: ReadonlySignal<readonly Remark[] | undefined>;
  /** What to say when there are no remarks. */
  readonly summary: ReadonlySignal<string>;
  /** The running figure: the clock, or the steps. */
  readonly reading: ReadonlySignal<string>;
  /** Saves the game as it stands at this place, as an assisted one, and gives its address. */
  playOn(): string;
}
