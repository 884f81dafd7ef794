// Files come in by the picker, by a drop anywhere on the page, or by a paste.
import { go } from '../systems/address.ts';
import type { Merged } from '../systems/storage/backup.ts';
import { showTrouble } from './load-dialog.tsx';

let lastImport: Merged | undefined;

export function acceptFiles(): void {
  const intoField = ({ target }: Event): boolean =>
    target instanceof Element && target.matches('input:not([type=checkbox]), textarea');
  const accept = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData('text/plain')];
    if (!file && (!text || intoField(event))) return;
    event.preventDefault();
    void openBlob(file ?? new Blob([text!]));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => accept(event, event.dataTransfer));
  addEventListener('paste', (event) => accept(event, event.clipboardData));
}

export async function openBlob(file: Blob): Promise<void> {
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
  lastImport = merged;
  go(address);
}

function leaveFor(address: string): Promise<unknown> {
  return new Promise((left) => {
    addEventListener('hashchange', left, { once: true });
    go(address);
  });
}

/** What the backup that led to the statistics brought. It is told once. */
export function takeLastImport(): Merged | undefined {
  const merged = lastImport;
  lastImport = undefined;
  return merged;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith('.json') ? 'application/json' : 'text/plain' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
