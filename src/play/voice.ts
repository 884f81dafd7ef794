import { signal } from '@preact/signals';

export interface Line {
  readonly text: string;
  /** Tells a line from the same words before it, so that a screen reader says them again. */
  readonly serial: number;
}

/** What a screen tells its player. */
export class Voice {
  /** Shown to all. */
  readonly message = signal<Line>({ text: '', serial: 0 });
  /** What the board shows anyway, for screen readers alone. */
  readonly aside = signal<Line>({ text: '', serial: 0 });

  say(text: string): void {
    this.message.value = { text, serial: this.message.peek().serial + 1 };
  }

  whisper(text: string): void {
    this.aside.value = { text, serial: this.aside.peek().serial + 1 };
  }
}
