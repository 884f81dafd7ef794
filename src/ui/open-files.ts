// Files come in by the picker, by a drop anywhere on the page, or by a paste.
import type { LeftOut } from '../play/replay/open-batch.ts';
import type { ImportedFile } from '../play/replay/open-file.ts';
import { go } from '../systems/address.ts';
import { showTrouble } from './load-dialog.tsx';

/** What the files that were last opened brought, for the screen that they lead to. */
interface Imported extends Omit<ImportedFile, 'address'> {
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
    const [{ importBatch }, { runFileTask }, { services }] = await Promise.all([
      import('../play/replay/open-batch.ts'),
      import('./replay/progress.tsx'),
      import('./services.ts'),
    ]);
    await runFileTask(async (task) => {
      const batch = await importBatch(services, files, task);
      if (!batch) return openBlob(files[0]);
      lastImport = batch;
      go(batch.address);
    });
  } catch (error) {
    showTrouble(error);
  }
}

async function openBlob(file: Blob & { name?: string }): Promise<void> {
  try {
    await goToFile(file);
  } catch (error) {
    showTrouble(error, file.name);
  }
}

/** Throws a Problem when the file cannot be opened. */
export async function goToFile(file: Blob & { name?: string }): Promise<void> {
  const [{ importFile }, { runFileTask }, { services }] = await Promise.all([
    import('../play/replay/open-file.ts'),
    import('./replay/progress.tsx'),
    import('./services.ts'),
  ]);
  await runFileTask(async (task) => {
    const imported = await importFile(services, file, leaveFor, task);
    if (imported.replay) task.cancel.throwIfAborted();
    lastImport = imported;
    go(imported.address);
  }, file.name);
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
