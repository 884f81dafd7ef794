import { expect, test } from './test.ts';

test('steps climb a scale, also with no userActivation and after an interruption', async ({ game, page }) => {
  await page.addInitScript(() => {
    const heard = { pitches: [] as number[], resumed: false };
    Object.assign(window, { heard });
    // As in Firefox 115, and on iOS after a call.
    Reflect.deleteProperty(Navigator.prototype, 'userActivation');
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = async () => void (heard.resumed = true);
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      // Gains lie below this range, and overtones above it.
      if (value > 100 && value < 1000) heard.pitches.push(Math.round(value));
      return setValueAtTime.call(this, value, time);
    };
  });
  await game.open('#/maze?level=B......E');
  const scale = [349, 392, 440];
  for (let steps = 1; steps <= scale.length; steps++) {
    await game.press('d');
    await expect
      .poll(() => page.evaluate('heard'))
      .toEqual({ pitches: scale.slice(0, steps), resumed: true });
  }
});

test('the volume is set by key, and kept', async ({ page }) => {
  const volume = page.getByRole('slider', { name: 'Volume' });
  await page.goto('#/');
  await page.getByRole('button', { name: 'Settings' }).click();
  await volume.press('ArrowLeft');
  await expect(volume).toHaveValue('70');
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(volume).toHaveValue('70');
});
