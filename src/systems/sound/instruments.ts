// Additive synthesis: a note is a few sine waves, or filtered noise, that swell and die away.
import { type Instrument, type Note, frequencyOf } from './scores.ts';

interface Overtone {
  /** Its frequency, as a multiple of the note's. */
  readonly ratio: number;
  readonly gain: number;
  /** Seconds to its peak, and from its start to silence. */
  readonly attack?: number;
  readonly length: number;
  /** What its frequency is multiplied by over its length. */
  readonly bend?: number;
  /** Noise up to its frequency, in place of a tone. */
  readonly noise?: boolean;
}

// prettier-ignore
const INSTRUMENTS: Record<Instrument, Overtone[]> = {
  wood: [{ ratio: 1, gain: 0.3, length: 0.4 }, { ratio: 4, gain: 0.07, length: 0.1 }],
  bell: [{ ratio: 1, gain: 0.22, length: 1.1 }, { ratio: 2, gain: 0.06, length: 0.6 }, { ratio: 3, gain: 0.02, length: 0.25 }],
  horn: [0.22, 0.11, 0.06, 0.02].map((gain, index) => ({ ratio: index + 1, gain, attack: 0.03, length: 1.3 })),
  drum: [{ ratio: 1.5, gain: 0.3, length: 0.3, bend: 0.4 }, { ratio: 3, gain: 0.1, length: 0.1, bend: 0.6 }],
  rustle: [{ ratio: 1, gain: 0.5, attack: 0.015, length: 0.3, noise: true }],
  rumble: [{ ratio: 3, gain: 0.5, length: 1.2, bend: 0.08, noise: true }],
};

const SILENCE = 0.0003;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Schedules notes from now on. */
export function perform(notes: readonly Note[], output: AudioNode, volume: number): void {
  const { context } = output;
  // A little ahead, or the first milliseconds would be cut off with a click.
  const now = context.currentTime + 0.005;
  for (const [at, instrument, degree, loudness = 1] of notes) {
    for (const { ratio, gain, attack = 0.004, length, bend = 1, noise } of INSTRUMENTS[instrument]) {
      const [start, end] = [now + at, now + at + length];
      const frequency = frequencyOf(degree) * ratio;
      const source = noise
        ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
        : new OscillatorNode(context);
      const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
      if (pitched !== source) source.connect(pitched);
      pitched.frequency.setValueAtTime(frequency, start);
      pitched.frequency.exponentialRampToValueAtTime(frequency * bend, end);

      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(gain * loudness * volume, start + attack);
      envelope.gain.exponentialRampToValueAtTime(SILENCE * volume, end);
      pitched.connect(envelope).connect(output);
      source.start(start);
      source.stop(end);
    }
  }
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return noises.get(context)!;
}
