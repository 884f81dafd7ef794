// Files come in by the picker, by a drop anywhere on the page, or by a paste.
import type { LeftOut } from '../play/replay/open-batch.ts';
import { go } from '../systems/address.ts';
import type { Merged } from '../systems/storage/backup.ts';
import { showTrouble } from './load-dialog.tsx';

/** What the files that led to the statistics brought. */
interface Imported {
  readonly merged?: Merged;
  readonly leftOut?: readonly LeftOut[];
}

let lastImport: Imported = {};

export function acceptFiles(): void {
  const intoField = ({ target }: Event): boolean =>
    target instanceof Element && target.matches('input:not([type=checkbox]), textarea');
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain')];
    if (files.length === 0 && (!text || intoField(event))) return;
    event.preventDefault();
    void (files.length > 0 ? openFiles(...files) : openBlob(new Blob([text!])));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => accept(event, event.dataTransfer));
  addEventListener('paste', (event) => accept(event, event.clipboardData));
}

/** Several are a batch of replays. If none is a replay, the first opens as it would alone. */
export async function openFiles(...files: File[]): Promise<void> {
  if (files.length === 1) return openBlob(files[0]);
  try {
    const [{ importBatch }, { services }] = await Promise.all([
      import('../play/replay/open-batch.ts'),
      import('./services.ts'),
    ]);
    const batch = await importBatch(services, files);
    if (!batch) return await openBlob(files[0]);
    lastImport = batch;
    go(batch.address);
  } catch (error) {
    showTrouble(error);
  }
}

async function openBlob(file: Blob): Promise<void> {
  try {
    await goToFile(file);
  } catch (error) {
    showTrouble(error, file instanceof File ? file.name : undefined);
  }
}

/** Throws a Problem when the file cannot be opened. */
export async function goToFile(file: Blob): Promise<void> {
  const [{ importFile }, { services }] = await Promise.all([
    import('../play/replay/open-file.ts'),
    import('./services.ts'),
  ]);
  const { address, merged } = await importFile(services, file, leaveFor);
  lastImport = { merged };
  go(address);
}

function leaveFor(address: string): Promise<unknown> {
  return new Promise((left) => {
    addEventListener('hashchange', left, { once: true });
    go(address);
  });
}

/** It is told once. */
export function takeLastImport(): Imported {
  const imported = lastImport;
  lastImport = {};
  return imported;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith('.json') ? 'application/json' : 'text/plain' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
