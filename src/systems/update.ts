import { signal } from '@preact/signals-core';

/** A new version's service worker. It waits until the player asks for it, or every tab of the old one has closed. */
export const update = signal<ServiceWorker | undefined>(undefined);

export async function watchForUpdates(): Promise<void> {
  // Plain http has no service workers.
  const registration = await navigator.serviceWorker?.ready;
  if (!registration) return;
  const look = (): void => {
    if (registration.waiting) update.value = registration.waiting;
    registration.installing?.addEventListener('statechange', look, { once: true });
  };
  look();
  registration.addEventListener('updatefound', look);
  // The old version's files are gone then, so every tab reloads. Its game is saved as on any reload.
  navigator.serviceWorker.addEventListener('controllerchange', () => update.value && location.reload());
  // The browser looks for a new version only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener(
    'visibilitychange',
    () => document.hidden || registration.update().catch(() => {}),
  );
}

export function takeUpdate(): void {
  update.value?.postMessage({ type: 'SKIP_WAITING' });
}
