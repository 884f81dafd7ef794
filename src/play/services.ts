import { type ReadonlySignal, effect } from '@preact/signals-core';
import type { AddressBar } from '../systems/address.ts';
import type { Clock } from '../systems/clock.ts';
import type { Notices } from '../systems/notices.ts';
import type { play } from '../systems/sound.ts';
import type { Archive } from '../systems/storage/archive.ts';
import type { Stores } from '../systems/storage/stores.ts';
import type { Solver } from '../systems/worker/solver.ts';

/** All that a game in progress has of the outside world. The browser hands it one set, and the tests another. */
export interface Services extends Stores {
  readonly archive: Archive;
  readonly notices: Notices;
  readonly addressBar: AddressBar;
  readonly clock: Clock;
  readonly sound: typeof play;
  readonly solver: Solver;
  readonly page: {
    /** The tab is in the background. */
    readonly hidden: ReadonlySignal<boolean>;
    readonly behindDialog: ReadonlySignal<boolean>;
    readonly touch: boolean;
    /** Calls back at each moment that may be the page's last. */
    onHide(act: () => void, until: AbortSignal): void;
  };
}

/** One stay on one screen. */
export interface ScreenContext {
  readonly services: Services;
  /** The query of the screen's address. */
  readonly params: URLSearchParams;
  /** Fires when the player goes elsewhere. */
  readonly leaving: AbortSignal;
}

/** Runs `act` now, and again whenever a signal that it read changes, until the screen is left. */
export function effectUntilLeft({ leaving }: ScreenContext, act: () => void): void {
  if (!leaving.aborted) leaving.addEventListener('abort', effect(act));
}

/** Browsers limit how often the address may change. */
const BURST = { changes: 50, milliseconds: 15_000 };
const DEBOUNCE_MS = 300;

/** Gives a function that shows an address at once, so that a reload finds it. Only past a burst is it debounced. */
export function addressWriter({
  services: { clock, addressBar },
  leaving,
}: ScreenContext): (hash: string) => void {
  let cancel: (() => void) | undefined;
  let recent: number[] = [];
  leaving.addEventListener('abort', () => cancel?.());
  return (hash) => {
    // Leaving pauses a replay, whose address must not replace that of the next.
    if (leaving.aborted) return;
    cancel?.();
    recent = recent.filter((time) => time > clock.uptime() - BURST.milliseconds);
    if (recent.length >= BURST.changes)
      return void (cancel = clock.after(DEBOUNCE_MS, () => addressBar.show(hash)));
    recent.push(clock.uptime());
    addressBar.show(hash);
  };
}
