import { expect, test } from 'vitest';
import { SOUND_NAMES, type Sound, frequencyOf, notesOf } from '../../../src/systems/sound/scores.ts';

const pitches = (...sounds: Sound[]) =>
  notesOf(sounds).map(([, , degree]) => Math.round(frequencyOf(degree)));
const starts = (sound: Sound) => notesOf([sound]).map(([at]) => at);

test('the scale is C major at concert pitch, below middle C too', () => {
  expect([-7, -2, -1, 0, 5, 7].map((degree) => Math.round(frequencyOf(degree)))).toEqual([
    131, 220, 247, 262, 440, 523,
  ]);
});

test('steps climb to the leading note, and the shuffle falls on the tonic', () => {
  expect([4, 3, 2, 1, 0].flatMap((left) => pitches(['walked', left]))).toEqual([349, 392, 440, 494, 523]);
  expect(pitches('shuffled')).toContain(523);
});

test('a flood plays a note more each time that its size doubles, up to ten', () => {
  const lengths = [0, 1, 2, 3, 4, 60, 65_000].map((cells) => pitches(['revealed', cells]).length);
  expect(lengths).toEqual([1, 1, 2, 2, 3, 6, 10]);
});

test('stars rise one by one after the win, and par comes after the last', () => {
  expect([1, 2, 3].map((stars) => pitches(['stars', stars]))).toEqual([[659], [659, 784], [659, 784, 1047]]);
  expect(Math.min(...starts(['stars', 3]))).toBeGreaterThan(Math.max(...starts('won')));
  expect(Math.min(...starts('par'))).toBeGreaterThan(Math.max(...starts(['stars', 3])));
});

test('many steps in one frame sound as the last', () => {
  expect(pitches(['walked', 3], 'picked', ['walked', 2])).toEqual([440, ...pitches('picked')]);
});

test.each(SOUND_NAMES)('%s stays in a gentle range for any amount', (name) => {
  for (const amount of [undefined, 1, 5, 13, 14, 1000]) {
    const heard = pitches([name, amount]);
    expect(heard).not.toEqual([]);
    expect(heard.filter((pitch) => !(pitch > 70 && pitch < 3200))).toEqual([]);
  }
});
