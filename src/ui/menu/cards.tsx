// A card for each mode: one button that goes on from where the player was, and one way to the rest.
import { ChevronRight, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { levelOf } from '../../core/minesweeper/board.ts';
import { MODES, type Mode } from '../../core/rules.ts';
import { firstUnfinished, levelNumber, levelsOn } from '../../play/campaign/campaign.ts';
import { gameLeftIn } from '../../play/session/unfinished.ts';
import { titleOf } from '../../play/text/titles.ts';
import { address, withQuery } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { records, settings, stores } from '../../systems/storage/browser.ts';
import { loadDialog } from '../load-dialog.tsx';
import { allTextsLoaded } from '../look.ts';
import { BuriedSketch, MazeSketch, MinesSketch } from '../parts/art.tsx';

/** The main path for as long as it lasts, and then pocket mazes. */
export function MazeCard(): VNode {
  const next = firstUnfinished(records, levelsOn('main'));
  return (
    <Card
      mode="maze"
      href={address('maze', next ? { campaign: next.id } : { pocket: settings.value.randomMaze.difficulty })}
      goesTo={next ? t('app.menu.levelNumber', { number: levelNumber(next) }) : t('app.menu.newMaze')}
      picture={<MazeSketch rows={['B..#.T.o.', '##.#.###.', '.R.!...#H', '.####h.!E']} />}
    />
  );
}

export function MinesCard(): VNode {
  const level = levelOf(settings.value.minesField);
  return (
    <Card
      mode="mines"
      href="#/mines"
      goesTo={t('app.menu.playBoard', { name: t(level ? `app.titles.${level}` : 'app.menu.custom') })}
      picture={<MinesSketch rows={['001F1001F', '012210122', '01F1001F-', '01110012-']} />}
    />
  );
}

export function DescentCard(): VNode {
  return (
    <Card
      mode="descent"
      href="#/descent"
      goesTo={t('app.menu.descend')}
      picture={<BuriedSketch rows={['..B1?--F-', '...12-y--', 'zz..1?---', '....1---E']} />}
    />
  );
}

interface CardProps {
  readonly mode: Mode;
  /** Where the button leads when no game was left unfinished. */
  readonly href: string;
  readonly goesTo: string;
  readonly picture: VNode;
}

function Card({ mode, href, goesTo, picture }: CardProps): VNode {
  const key = MODES.indexOf(mode) + 1;
  const left = gameLeftIn(stores, mode);
  const title = left && allTextsLoaded.value ? titleOf(left.label) : '…';
  return (
    <section class="mode">
      <a
        href={left ? withQuery(left.address, { game: left.id }) : href}
        aria-keyshortcuts={`${key}`}
        data-first={key === 1 || undefined}
      >
        {picture}
        <h2>{t(`app.scopes.${mode}`)}</h2>
        <p>{t(`app.menu.about.${mode}`)}</p>
        <span class="button primary">
          <Play aria-hidden />
          <span class="label">{left ? t('app.menu.resume', { title }) : goesTo}</span>
          <kbd aria-hidden>{key}</kbd>
        </span>
      </a>
      <button
        type="button"
        class="rest"
        onClick={() => loadDialog(async () => (await import('./ways.tsx')).WAYS[mode])}
      >
        {t(`app.menu.rest.${mode}`)}
        <ChevronRight aria-hidden />
      </button>
    </section>
  );
}
