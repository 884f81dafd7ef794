import { perform } from './sound/instruments.ts';
import { type Sound, notesOf } from './sound/scores.ts';
import { settings } from './storage/browser.ts';

export type { Sound };

/** A sound that cannot start within this time is dropped. */
const LATE_MS = 250;

let audio: AudioContext | undefined;
const due: Sound[] = [];

/** Sounds start just after the frame that shows their cause, so they never delay it. */
export function play(sounds: readonly Sound[]): void {
  if (gain() === 0 || sounds.length === 0) return;
  if (due.length === 0) requestAnimationFrame(() => setTimeout(playDue));
  due.push(...sounds);
}

/** Making the AudioContext takes several frames, so it is done before the first move where the browser allows. */
export function prepareSound(): void {
  if (gain() > 0 && navigator.userActivation.hasBeenActive) setTimeout(playDue);
}

/** Squared, since the ear hears ratios: the slider then feels even. */
function gain(): number {
  const { muted, volume } = settings.peek();
  return muted ? 0 : (volume / 100) ** 2;
}

async function playDue(): Promise<void> {
  const notes = notesOf(due.splice(0));
  try {
    audio ??= new AudioContext();
    const asked = performance.now();
    // Not only `suspended`: after a call or another app, iOS leaves it `interrupted`.
    if (audio.state !== 'running') await audio.resume();
    if (gain() > 0 && performance.now() - asked < LATE_MS) perform(notes, audio.destination, gain());
  } catch {
    // A sound that cannot be played is not worth a message.
  }
}
