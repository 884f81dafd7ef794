import type { ReadonlySignal } from '@preact/signals-core';
import type { Label } from '../../core/formats/label.ts';
import type { Recording } from '../../core/formats/recording.ts';
import { History, type Turn } from '../../core/history.ts';
import type { GameEvent, Rules } from '../../core/rules.ts';
import { withQuery } from '../../systems/address.ts';
import type { Pictures } from '../pictures.ts';
import type { Playback } from './playback.ts';
import { type Entry, Run } from '../session/run.ts';
import type { Services } from '../services.ts';
import type { Announcer } from '../text/announcer.ts';

/** A moment of a replay that is worth a look. */
export interface Remark {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly kind: 'forced' | 'needless' | 'pause' | 'waste' | 'lostGround' | 'unforeseeable' | 'floor';
  readonly title: string;
  /** The address of a page that shows more, where the list leads instead. */
  readonly href?: string;
}

/** What the one replay viewer needs of any mode. */
export interface Review<Name extends keyof Pictures> {
  readonly scene: Name;
  readonly label: Label;
  readonly recording: Recording;
  readonly playback: Playback<unknown, GameEvent, unknown>;
  readonly picture: ReadonlySignal<Pictures[Name]>;
  readonly announcer: Announcer;
  /** Nothing while the solver is still looking. */
  readonly remarks: ReadonlySignal<readonly Remark[] | undefined>;
  /** What to say when there are no remarks. */
  readonly summary: ReadonlySignal<string>;
  /** The running figure: the clock, or the steps. */
  readonly reading: ReadonlySignal<string>;
  /** Saves the game as it stands at this move, and gives its address. */
  playOn(): string;
}

/** Play from here: an assisted game of its own, which leaves the player's other tries at the level alone. */
export function takeOver<Setup, Move, Event extends GameEvent, View>(
  { saves, clock }: Services,
  rules: Rules<Setup, Move, Event, View>,
  entry: Entry<Setup>,
  turns: readonly Turn<Move>[],
): string {
  const run = new Run(
    rules,
    { ...entry, fromReplay: true },
    clock,
    new History(rules.start(entry.setup), turns),
  );
  run.assist();
  run.clicks = turns.length;
  run.stopwatch.stopAt(turns.at(-1)?.time ?? 0);
  saves.put(run.id, { ...run.saved(), savedAt: clock.now() });
  return withQuery(run.address, { game: run.id });
}
