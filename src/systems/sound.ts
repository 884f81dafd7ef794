import { settings } from './storage/browser.ts';

// ZzFX parameters: volume, randomness, frequency, attack, sustain, release, shape, curve, slide, slide change,
// pitch jump, time of the jump, repeat time, noise.
const SOUNDS = {
  walked: [0.25, 0, 190, 0.003, 0.005, 0.04, 1, 1, -4],
  bumped: [0.8, 0, 95, 0.003, 0.02, 0.09, 1, 1, -3, 0, 0, 0, 0, 0.4],
  broke: [0.8, 0, 140, 0.003, 0.04, 0.22, 4, 1, -2, 0, 0, 0, 0, 1.2],
  picked: [0.6, 0, 660, 0.004, 0.06, 0.16, 1, 1, 0, 0, 330, 0.06],
  defused: [0.6, 0, 900, 0.01, 0.08, 0.2, 0, 1, -7],
  exploded: [1, 0, 65, 0.004, 0.08, 0.5, 4, 1.5, -0.3, 0, 0, 0, 0, 1.6],
  refunded: [0.6, 0, 784, 0.005, 0.1, 0.2, 1, 1, 0, 0, -196, 0.08],
  teleported: [0.5, 0, 260, 0.03, 0.12, 0.16, 0, 1, 11],
  shuffled: [0.25, 0, 330, 0.06, 0.1, 0.16, 1, 1, 0, 0, 55, 0.05, 0.06],
  won: [0.6, 0, 392, 0.01, 0.34, 0.4, 1, 1, 0, 0, 131, 0.09, 0.1],
  refused: [0.35, 0, 130, 0.004, 0.04, 0.06, 2, 0.5],
  revealed: [0.3, 0, 430, 0.002, 0.005, 0.05, 0, 1, 9],
  marked: [0.4, 0, 720, 0.002, 0.01, 0.06, 1, 1, -10],
  undone: [0.3, 0, 380, 0.004, 0.02, 0.07, 0, 1, -8],
  hinted: [0.4, 0, 880, 0.01, 0.06, 0.25, 0, 1, 0, 0, 440, 0.07],
};

export type Sound = keyof typeof SOUNDS | 'lost';

const samples = new Map<Sound, number[]>();
const due = new Set<Sound>();

/**
 * Sounds start just after the frame that shows their cause, and twenty steps in one frame are one sound.
 * A sound that cannot be played is not worth a message.
 */
export function play(sounds: readonly Sound[]): void {
  if (settings.peek().muted) return;
  if (due.size === 0) requestAnimationFrame(() => setTimeout(() => playDue().catch(() => {})));
  for (const sound of sounds) due.add(sound);
}

/** Making the AudioContext takes several frames, so it is done before the first move where the browser allows. */
export function prepareSound(): void {
  if (!settings.peek().muted && navigator.userActivation.hasBeenActive) void import('zzfx').catch(() => {});
}

async function playDue(): Promise<void> {
  const sounds = [...due];
  due.clear();
  // Importing it makes an AudioContext, which a browser allows only after a key or a click.
  const { ZZFX } = await import('zzfx');
  if (ZZFX.audioContext.state === 'suspended') void ZZFX.audioContext.resume();
  for (const sound of sounds) {
    if (!samples.has(sound))
      samples.set(sound, ZZFX.buildSamples(...SOUNDS[sound === 'lost' ? 'exploded' : sound]));
    ZZFX.playSamples([samples.get(sound)!]);
  }
}
