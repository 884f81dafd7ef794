// A card for each mode: one way in, and under it the few others.
import { Play } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { levelOf } from '../../core/minesweeper/board.ts';
import { MODES, type Mode } from '../../core/rules.ts';
import { firstUnfinished, levelNumber, levelsOn, starsEarned } from '../../play/campaign/campaign.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { records, settings } from '../../systems/storage/browser.ts';
import { loadDialog } from '../load-dialog.tsx';
import { BuriedSketch, MazeSketch, MinesSketch } from '../parts/art.tsx';
import { Button } from '../parts/buttons.tsx';

/** The main path for as long as it lasts, and then Classic. */
export function MazeCard(): VNode {
  const next = firstUnfinished(records, levelsOn('main'));
  const stars = starsEarned(records, levelsOn('main', 'side'));
  return (
    <Card
      mode="maze"
      href={address('maze', { campaign: next?.id })}
      goesTo={next ? t('app.menu.levelNumber', { number: levelNumber(next) }) : t('app.menu.classic')}
      picture={<MazeSketch rows={['B..#.T.o.', '##.#.###.', '.R.!...#H', '.####h.!E']} />}
    >
      <Button
        label={stars > 0 ? `${t('app.menu.campaign')} ★${stars}` : t('app.menu.campaign')}
        href="#/campaign"
      />
      <Button label={t('app.menu.classic')} href="#/maze" />
      <Button
        label={t('app.menu.randomShort')}
        href={address('maze', { pocket: settings.value.randomMaze.difficulty })}
      />
    </Card>
  );
}

export function MinesCard(): VNode {
  const level = levelOf(settings.value.minesField);
  return (
    <Card
      mode="mines"
      href="#/mines"
      goesTo={t(level ? `app.titles.${level}` : 'app.menu.custom')}
      picture={<MinesSketch rows={['001F1001F', '012210122', '01F1001F-', '01110012-']} />}
    >
      <Button
        label={t('app.menu.levels')}
        onClick={() => loadDialog(async () => (await import('./levels-dialog.tsx')).LevelsDialog)}
      />
      <Button label={t('app.menu.practice')} href="#/practice" />
      <Button label={t('app.menu.analysis')} href="#/analyse" />
    </Card>
  );
}

export function DescentCard(): VNode {
  const stars = starsEarned(records, levelsOn('caves'));
  return (
    <Card
      mode="descent"
      href="#/descent"
      goesTo={t('app.menu.descend')}
      picture={<BuriedSketch rows={['..B1?--F-', '...12-y--', 'zz..1?---', '....1---E']} />}
    >
      <Button
        label={stars > 0 ? `${t('app.menu.learnBuried')} ★${stars}` : t('app.menu.learnBuried')}
        href={address('campaign', { track: 'caves' })}
      />
    </Card>
  );
}

interface CardProps {
  readonly mode: Mode;
  readonly href: string;
  readonly goesTo: string;
  readonly picture: VNode;
  readonly children: ComponentChildren;
}

function Card({ mode, href, goesTo, picture, children }: CardProps): VNode {
  const key = MODES.indexOf(mode) + 1;
  return (
    <section class="mode">
      <a href={href} aria-keyshortcuts={`${key}`} data-first={key === 1 || undefined}>
        {picture}
        <h2>{t(`app.scopes.${mode}`)}</h2>
        <p>{t(`app.menu.about.${mode}`)}</p>
        <span class="button primary">
          <Play aria-hidden />
          <span class="label">{goesTo}</span>
          <kbd aria-hidden>{key}</kbd>
        </span>
      </a>
      <div class="ways">{children}</div>
    </section>
  );
}
