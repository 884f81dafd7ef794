// This page's own stores. `play` is handed them, and never imports this.
import { effect } from '@preact/signals-core';
import { createStore } from 'idb-keyval';
import { Notices } from '../notices.ts';
import type { Settings } from './settings.ts';
import { openStores } from './stores.ts';

export const notices = new Notices();
export const database = createStore('mazesweeper', 'games');
export const stores = openStores(() => localStorage, database, notices);
export const { records } = stores;
export const settings = stores.settings.current;

export function change(changes: Partial<Settings>): void {
  stores.settings.change(changes);
}

/** Follows other tabs, and gives failed writes a last try whenever the page may close. */
export async function openStorage(): Promise<void> {
  addEventListener('pagehide', () => stores.space.retry());
  document.addEventListener('visibilitychange', () => stores.space.retry());
  addEventListener('storage', ({ key }) => stores.space.changedElsewhere(key));
  // A page that comes back from the browser's cache has missed every event.
  addEventListener('pageshow', ({ persisted }) => persisted && stores.space.changedElsewhere(null));
  await stores.space.open();
  persistAsDataComes();
}

/** An answer that takes longer was the player's. */
const PROMPT_MS = 2000;
const QUIET_AFTER_PROMPT_MS = 30 * 24 * 3_600_000;

/**
 * Asks for lasting storage at each finished game or new level, since Chrome refuses a new site in silence and
 * agrees once it is installed or much used. Firefox asks the player, who is then left in peace for a while.
 */
function persistAsDataComes(): void {
  let before = stores.levels.ids().length + stores.outbox.ids().length;
  effect(() => {
    const count = stores.levels.ids().length + stores.outbox.ids().length;
    const grew = count > before;
    before = count;
    if (!grew || Date.now() < (settings.peek().promptedToPersist ?? 0) + QUIET_AFTER_PROMPT_MS) return;
    change({ askedToPersist: true });
    const prompted = setTimeout(() => change({ promptedToPersist: Date.now() }), PROMPT_MS);
    void askToPersist().then(() => clearTimeout(prompted));
  });
}

/** Returns whether the browser agreed. Plain http has no `storage` to ask, nor has WebKitGTK. */
async function askToPersist(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

export async function isPersisted(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}
