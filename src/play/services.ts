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

/** Runs `act` now, and again whenever a signal that it read changes, for as long as the visit lasts. */
export function effectUntilLeft({ leaving }: ScreenContext, act: () => void): void {
  if (!leaving.aborted) leaving.addEventListener('abort', effect(act));
}

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 300;

/** Gives a function that shows an address once changes have come to rest, unless the visit has ended. */
export function addressWriter({ services, leaving }: ScreenContext): (hash: string) => void {
  let cancel: (() => void) | undefined;
  leaving.addEventListener('abort', () => cancel?.());
  return (hash) => {
    cancel?.();
    cancel = services.clock.after(ADDRESS_DELAY_MS, () => services.addressBar.show(hash));
  };
}
