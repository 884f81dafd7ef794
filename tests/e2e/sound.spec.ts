import { expect, test } from './test.ts';

test('steps climb a scale, and those made while sound is interrupted stay silent', async ({ game, page }) => {
  await page.addInitScript(() => {
    const heard = { pitches: [] as number[], state: 'running', resumed: 0 };
    Object.assign(window, { heard });
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => heard.state });
    // As on iOS during a call, where the promise waits for its end.
    AudioContext.prototype.resume = () =>
      new Promise((done) => setTimeout(() => done(void heard.resumed++), 400));
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      // Gains lie below this range, and overtones above it.
      if (value > 100 && value < 1000) heard.pitches.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  await game.open('#/maze?level=B......E');
  await game.press('d');
  await expect.poll(() => page.evaluate('heard.pitches')).toEqual([349]);
  await page.evaluate("heard.state = 'interrupted'");
  await game.press('d');
  await expect.poll(() => page.evaluate('heard.resumed')).toBe(1);
  await page.evaluate("heard.state = 'running'");
  await game.press('d');
  await expect.poll(() => page.evaluate('heard.pitches')).toEqual([349, 440]);
});

test('the volume is set by key, and kept', async ({ page }) => {
  const volume = page.getByRole('slider', { name: 'Volume' });
  await page.goto('#/stats');
  await page.getByRole('button', { name: 'Settings' }).click();
  await volume.press('ArrowLeft');
  await expect(volume).toHaveValue('70');
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(volume).toHaveValue('70');
});
