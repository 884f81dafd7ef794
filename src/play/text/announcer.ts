import { computed, signal } from '@preact/signals-core';
import { t } from '../../systems/language.ts';
import type { TextKey } from '../../systems/text-keys.ts';

/** A text that is put into words whenever it is shown, and so in the language of that moment. */
export type Words = () => string;

export interface Announcement {
  readonly text: string;
  /** Differs each time, so that a screen reader repeats the same words. */
  readonly serial: number;
}

const SILENCE: Words = () => '';

/** What a screen tells its player. */
export class Announcer {
  readonly #message = signal({ words: SILENCE, serial: 0 });
  readonly #aside = signal({ words: SILENCE, serial: 0 });
  /** Shown to all. */
  readonly message = computed((): Announcement => ({
    ...this.#message.value,
    text: this.#message.value.words(),
  }));
  /** What the board shows anyway, for screen readers alone. */
  readonly aside = computed((): Announcement => ({ ...this.#aside.value, text: this.#aside.value.words() }));

  /** With nothing to say, it clears the message. */
  show(text: TextKey | Words = SILENCE): void {
    const words = typeof text === 'string' ? () => t(text) : text;
    this.#message.value = { words, serial: this.#message.peek().serial + 1 };
  }

  announce(words: Words = SILENCE): void {
    this.#aside.value = { words, serial: this.#aside.peek().serial + 1 };
  }
}
