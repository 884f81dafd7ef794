// The browser's side of `Services`. It loads behind the menu, which needs only the stores.
import { computed } from '@preact/signals';
import type { Services } from '../play/services.ts';
import { upgradeRecords } from '../play/upgrade.ts';
import { addressBar } from '../systems/address.ts';
import { clock } from '../systems/clock.ts';
import { play } from '../systems/sound.ts';
import { Archive } from '../systems/storage/archive.ts';
import { database, notices, stores } from '../systems/storage/browser.ts';
import { workerPool } from '../systems/worker/pool.ts';
import { dialog } from './dialog.tsx';
import { hidden } from './look.ts';

export const services: Services = {
  ...stores,
  notices,
  addressBar,
  clock,
  archive: new Archive(database, stores.outbox, notices),
  sound: play,
  solver: workerPool(notices),
  page: {
    hidden,
    behindDialog: computed(() => dialog.value !== undefined),
    touch: matchMedia('(pointer: coarse)').matches,
    onHide(act, signal) {
      addEventListener('pagehide', act, { signal });
      document.addEventListener('visibilitychange', act, { signal });
    },
  },
};

void upgradeRecords(services);
