import type { VNode } from 'preact';
import type { Bonus } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { shuffleAfterH } from '../../core/maze/preview/reachable.ts';
import { type MazeView, shouldSpendH } from '../../core/maze/view.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton, keyOf } from '../parts/buttons.tsx';

interface Props {
  readonly view: MazeView;
  /** The level's. Only those that are held get a slot. */
  readonly bonuses: readonly Bonus[];
  readonly hint?: MazeMove;
  readonly keepsH: boolean;
  readonly shuffles: boolean;
  readonly controls: Pick<Controls, 'press'>;
}

export function Bag({ view, bonuses, hint, keepsH, shuffles, controls }: Props): VNode | null {
  if (bonuses.length === 0) return null;
  const urged =
    hint?.kind === 'teleport' ? 'T' : (hint?.kind === 'h' || (!keepsH && shouldSpendH(view))) && 'H';
  const left = shuffleAfterH(view);
  const effects: Partial<Record<Bonus, string>> =
    shuffles && view.bag.H > 0
      ? { H: t(left === 0 ? 'play.maze.hShufflesNow' : 'play.maze.hShufflesIn', { left }) }
      : {};
  return (
    <div class="bag" role="group" aria-label={t('play.maze.bag')}>
      {bonuses.map((bonus) =>
        view.bag[bonus] === 0 ? (
          <span key={bonus} hidden data-testid={`bag-${bonus}`}>
            0
          </span>
        ) : (
          <ArtButton
            key={bonus}
            class={urged === bonus ? 'slot urged' : 'slot'}
            label={[`${bonus} ×${view.bag[bonus]}: ${t(`play.maze.does.${bonus}`)}`, effects[bonus]]
              .filter(Boolean)
              .join(', ')}
            onClick={() => controls.press({ action: bonus })}
          >
            <Art tile={bonus} />
            <b key={view.bag[bonus]} data-testid={`bag-${bonus}`}>
              {view.bag[bonus]}
            </b>
            {(bonus === 'H' || bonus === 'T') && <kbd aria-hidden>{keyOf(bonus)}</kbd>}
            {effects[bonus] && <small>{effects[bonus]}</small>}
          </ArtButton>
        ),
      )}
    </div>
  );
}
