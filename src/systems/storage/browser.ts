// This page's own stores. `play` is handed them, and never imports this.
import { effect } from '@preact/signals-core';
import { Notices } from '../notices.ts';
import type { Settings } from './settings.ts';
import { openStores } from './stores.ts';

export const notices = new Notices();
export const stores = openStores(() => localStorage, notices);
export const { records } = stores;
export const settings = stores.settings.current;

export function change(changes: Partial<Settings>): void {
  stores.settings.change(changes);
}

export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => stores.space.changedElsewhere(key));
  // A page that comes back from the browser's cache has missed every event.
  addEventListener('pageshow', ({ persisted }) => persisted && stores.space.changedElsewhere(null));
}

/** Safari deletes a site's storage after a week without a visit, unless asked not to. Firefox asks the player, so this waits until it matters. */
export function persistOnceThereIsData(): void {
  effect(() => {
    if (settings.value.askedToPersist) return;
    if ([records, stores.levels, stores.outbox].every((store) => store.ids().length === 0)) return;
    change({ askedToPersist: true });
    void askToPersist();
  });
}

/** Returns whether the browser agreed. Only a secure page can ask. */
async function askToPersist(): Promise<boolean> {
  return isSecureContext && navigator.storage.persist().catch(() => false);
}

export async function isPersisted(): Promise<boolean> {
  return isSecureContext && navigator.storage.persisted().catch(() => false);
}
