// The picture that chats show beside a link: a real board, with the game's name in its panel's place.
import { type Game, mazeLink } from '../tests/e2e/game.ts';

export const PREVIEW_SIZE = { width: 1200, height: 630 };

const LEVEL = 'mines: buried/B...!.G/.....!./..L..../!...!../.#R...!/G.!.#.E';

const STYLE = `
  .bar, .gauges, .message, .panel { visibility: hidden }
  .stage { position: fixed; inset: 40px 560px 40px 40px }
  .preview { position: fixed; inset: 0 30px 40px 650px; display: grid; place-content: center; gap: 14px; text-align: center }
  .preview h1 { font-size: 76px; font-weight: 900; line-height: 1 }
  .preview p { font-size: 36px; font-weight: 800 }
  .preview svg { width: 190px; margin: auto }`;

export async function showPreviewCard(game: Game): Promise<void> {
  const { page } = game;
  await game.open('#/no-such-page');
  const mole = await page.locator('main .art').evaluate((art) => art.outerHTML.replaceAll('lost', 'won'));
  await page.addStyleTag({ content: STYLE });
  await game.open(mazeLink(LEVEL));
  await game.press('d d d s s');
  await page.evaluate(
    (html) => document.body.insertAdjacentHTML('beforeend', html),
    `<div class="preview">${mole.replace('class="art"', '')}<h1>Mazesweeper</h1><p>Your move.</p></div>`,
  );
}
