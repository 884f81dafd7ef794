import { signal } from '@preact/signals-core';
import { dayAt } from '../core/date.ts';

export interface Clock {
  /** Milliseconds since 1970, for dating things. It jumps when the player sets the time. */
  now(): number;
  /** Milliseconds that only run forward, for timing things. */
  uptime(): number;
  /** The player's own date. Whatever reads it is run again at midnight. */
  today(): string;
  /** Hours east of Greenwich. */
  zone(): number;
  /** Returns a function that cancels. */
  after(milliseconds: number, act: () => void): () => void;
}

/** A timer set for midnight would be wrong after the device has slept or changed its time zone. */
const DATE_CHECK_MS = 10_000;

const checkedDay = signal('');

export const clock: Clock = {
  now: () => Date.now(),
  uptime: () => performance.now(),
  today() {
    void checkedDay.value;
    return localDay(new Date());
  },
  zone: () => -new Date().getTimezoneOffset() / 60,
  after(milliseconds, act) {
    const timer = setTimeout(act, milliseconds);
    return () => clearTimeout(timer);
  },
};

/** Days change at the player's own midnight. */
export function localDay(moment: Date): string {
  return dayAt(moment.getTime() - moment.getTimezoneOffset() * 60_000);
}

export function watchMidnight(): void {
  const check = (): void => void (checkedDay.value = localDay(new Date()));
  check();
  setInterval(check, DATE_CHECK_MS);
  document.addEventListener('visibilitychange', check);
}
