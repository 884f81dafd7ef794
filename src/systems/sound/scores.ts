// What each sound plays. All is in C major, so sounds that fall together make a chord.

export type Instrument = 'wood' | 'bell' | 'horn' | 'drum' | 'rustle' | 'rumble';

/** `at` is in seconds, `degree` counts notes of the scale from middle C, and `loudness` is 1 unless given. */
export type Note = readonly [at: number, instrument: Instrument, degree: number, loudness?: number];

const OCTAVE = 7;
const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C = 261.626;
const PENTATONIC = [4, 5, 7, 8, 9, 11, 12, 14, 15, 16];

export function frequencyOf(degree: number): number {
  const octave = Math.floor(degree / OCTAVE);
  return MIDDLE_C * 2 ** (octave + MAJOR[degree - octave * OCTAVE] / 12);
}

/** Notes one after another, `gap` seconds apart. With no gap, a chord. */
function phrase(at: number, gap: number, instrument: Instrument, degrees: number[], loudness = 1): Note[] {
  return degrees.map((degree, index) => [at + index * gap, instrument, degree, loudness]);
}

// prettier-ignore
const SCORES = {
  /** By the steps left until the shuffle: the last before it is the leading note, and 0 is home. */
  walked: (left = 3) => [[0, 'wood', OCTAVE - (left % (2 * OCTAVE)), 0.6]],
  shuffled: () => [[0, 'rustle', 21, 0.3], ...phrase(0.02, 0.045, 'bell', [0, 4, 7, 9], 0.3)],
  turned: () => [[0.1, 'rustle', 4, 0.5], ...phrase(0.1, 0.07, 'wood', [-3, -2, -1, 0], 0.45)],
  foundGem: () => phrase(0, 0.06, 'bell', [14, 16, 18], 0.5),
  bumped: () => [[0, 'drum', -7, 0.8], [0, 'rustle', 14, 0.3]],
  broke: () => [[0, 'drum', -10], [0, 'rustle', 11, 0.8], ...phrase(0.06, 0.05, 'wood', [2, 0, -3], 0.4)],
  picked: () => phrase(0, 0.07, 'bell', [11, 14], 0.55),
  defused: () => phrase(0, 0.06, 'bell', [14, 11, 9], 0.45),
  refunded: () => phrase(0, 0.08, 'bell', [9, 12, 11], 0.45),
  teleported: () => phrase(0, 0.03, 'bell', [4, 7, 8, 11, 14, 15], 0.28),
  exploded: () => [[0, 'drum', -12], [0, 'rumble', 4]],
  lost: () => [[0, 'drum', -12], [0, 'rumble', 4], ...phrase(0.4, 0.19, 'wood', [2, 0, -2], 0.7)],
  refused: () => phrase(0, 0.07, 'wood', [-4, -4], 0.45),
  /** By the cells opened: one more note each time that their number doubles. */
  revealed: (cells = 1) => phrase(0, 0.04, 'wood', PENTATONIC.slice(0, 1 + Math.log2(Math.max(cells, 1))), 0.5),
  marked: () => [[0, 'wood', 9, 0.45], [0, 'rustle', 25, 0.2]],
  undone: () => phrase(0, 0.05, 'wood', [4, 2], 0.35),
  hinted: () => phrase(0, 0.09, 'bell', [12, 15], 0.35),
  won: () => [...phrase(0, 0.08, 'wood', [0, 2, 4, 7], 0.7), ...phrase(0.24, 0, 'horn', [-3, 0, 2], 0.3)],
  /** By the stars earned. They follow `won`, and `par` follows them. */
  stars: (stars = 1) => phrase(0.5, 0.2, 'bell', [9, 11, 14].slice(0, stars), 0.7),
  par: () => [...phrase(1.15, 0.1, 'horn', [4, 4, 5, 6], 0.45), ...phrase(1.6, 0, 'horn', [2, 4, 7], 0.4), ...phrase(1.6, 0.06, 'bell', [14, 16, 18, 21], 0.3)],
  /** By the gems paid. */
  gems: (gems = 1) => phrase(0.5, 0.12, 'bell', [14, 15, 16, 18].slice(0, gems), 0.5),
  feat: () => phrase(0.05, 0.055, 'bell', [7, 11, 14, 18, 21], 0.4),
  descended: () => phrase(0, 0.09, 'wood', [7, 4, 2, 0, -3], 0.6),
  right: () => phrase(0, 0.07, 'bell', [7, 11], 0.5),
  wrong: () => phrase(0, 0.11, 'wood', [1, -2], 0.6),
  chapterEnded: () => [
    ...phrase(0, 0.15, 'bell', [7, 9, 11, 12, 11, 13, 14], 0.55),
    ...phrase(0, 0, 'horn', [0, 2], 0.3), ...phrase(0.45, 0, 'horn', [0, 3], 0.3), ...phrase(0.9, 0, 'horn', [0, 2, 4], 0.3),
  ],
  /** The end of the campaign, or of a Descent to its last floor. */
  journeyEnded: () => [
    ...phrase(0, 0.16, 'bell', [4, 7, 9, 11, 12, 10, 12, 14, 13, 11, 13, 15], 0.5),
    ...[[0, 2], [0, 3], [-1, 4], [-7, 0, 2, 4]].flatMap((chord, bar) => phrase(bar * 0.64, 0, 'horn', chord, 0.3)),
    ...phrase(1.92, 0.07, 'bell', [14, 16, 18, 21], 0.4),
  ],
} satisfies Record<string, (amount?: number) => Note[]>;

export type SoundName = keyof typeof SCORES;
export const SOUND_NAMES = Object.keys(SCORES) as SoundName[];

/** A name, alone or with the amount that its score asks for. */
export type Sound = SoundName | readonly [SoundName, amount: number | undefined];

/** Sounds that fall together. Of several with one name only the last is played, so twenty steps are one. */
export function notesOf(sounds: readonly Sound[]): Note[] {
  const amounts = new Map(sounds.map((sound) => (typeof sound === 'string' ? [sound, undefined] : sound)));
  return [...amounts].flatMap(([name, amount]): Note[] => SCORES[name](amount));
}
