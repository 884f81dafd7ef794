import { signal } from '@preact/signals';

export type Notice = 'cannotSave' | 'setAside' | 'solverStopped';

/** Troubles that are no part of any one screen. They stay until dismissed. */
export const notices = signal<readonly Notice[]>([]);

const dismissed = new Set<Notice>();

export function notify(notice: Notice): void {
  // Every move would bring this one back.
  if (notice === 'cannotSave' && dismissed.has(notice)) return;
  if (!notices.peek().includes(notice)) notices.value = [...notices.peek(), notice];
}

export function dismiss(notice: Notice): void {
  dismissed.add(notice);
  notices.value = notices.value.filter((other) => other !== notice);
}
