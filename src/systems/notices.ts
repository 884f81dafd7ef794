import { signal } from '@preact/signals-core';

export type Notice = 'cannotSave' | 'setAside' | 'newer' | 'solverStopped' | 'unknownPad';

/** Every move would bring these back. */
const TOLD_ONCE: readonly Notice[] = ['cannotSave', 'newer'];

/** Troubles that are no part of any one screen. They stay until dismissed. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);
  readonly #told = new Set<Notice>();

  add(notice: Notice): void {
    if (this.shown.peek().includes(notice) || (this.#told.has(notice) && TOLD_ONCE.includes(notice))) return;
    this.#told.add(notice);
    this.shown.value = [...this.shown.peek(), notice];
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.value.filter((other) => other !== notice);
  }
}
