import type { UseStore } from 'idb-keyval';
import type { Notices } from '../notices.ts';
import { Attempts } from './attempts.ts';
import { Friends } from './friends.ts';
import { LEVEL, type StoredLevel } from './levels.ts';
import { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';
import { PracticeStore } from './practice.ts';
import { Records } from './records.ts';
import { SAVE, type Save } from './saves.ts';
import { Seen } from './seen.ts';
import { SettingsStore } from './settings.ts';
import { KEPT_GAME, type KeptGame } from './summary.ts';

/** All that is read and written without waiting. */
export interface Stores {
  readonly space: LocalSpace;
  readonly settings: SettingsStore;
  readonly records: Records;
  readonly attempts: Attempts;
  readonly seen: Seen;
  readonly friends: Friends;
  readonly saves: LocalStore<Save>;
  readonly levels: LocalStore<StoredLevel>;
  readonly practice: PracticeStore;
  /** Finished games on their way to the archive. */
  readonly outbox: LocalStore<KeptGame>;
}

export function openStores(storage: () => Storage, database: UseStore, notices: Notices): Stores {
  const space = new LocalSpace(storage, database, notices);
  return {
    space,
    settings: new SettingsStore(space),
    records: new Records(space),
    attempts: new Attempts(space),
    seen: new Seen(space),
    friends: new Friends(space),
    saves: new LocalStore(SAVE, space),
    levels: new LocalStore(LEVEL, space),
    practice: new PracticeStore(space),
    outbox: new LocalStore(KEPT_GAME, space),
  };
}
