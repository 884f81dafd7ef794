import type { VNode } from 'preact';
import { BONUSES, type Bonus, isBonus } from '../../core/maze/level.ts';
import type { Bag } from '../../core/maze/step.ts';
import { actionOf } from '../../systems/input/bindings.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog } from '../dialog.tsx';
import { Art } from '../parts/art.tsx';
import { keyOf } from '../parts/buttons.tsx';

interface Props {
  readonly bag: Bag;
  /** With wheels it offers the wait too, for which a gamepad has no button. */
  readonly waits: boolean;
  readonly onChoose: (action: Bonus | 'wait') => void;
}

export function BonusMenu({ bag, waits, onChoose }: Props): VNode {
  const choose = (action: Bonus | 'wait'): void => {
    closeDialog();
    onChoose(action);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(event, 'maze');
    if (event.repeat || !action || !(isBonus(action) || action === 'bonuses' || action === 'wait')) return;
    event.preventDefault();
    if (action === 'bonuses') closeDialog();
    else choose(action);
  };
  const usable = waits ? 'wait' : ((['H', 'T'] as const).find((bonus) => bag[bonus] > 0) ?? 'R');
  return (
    <Dialog title={t('help.keys.bonuses')} onKeyDown={onKeyDown}>
      <div class="bonus-menu">
        {waits && (
          <button type="button" class="button" data-first onClick={() => choose('wait')}>
            <Art tile="wheel" />
            <span class="label">{t('cave.waitTurn')}</span>
            <kbd aria-hidden>{keyOf('wait')}</kbd>
          </button>
        )}
        {BONUSES.map((bonus) => (
          <button
            key={bonus}
            type="button"
            class={bag[bonus] > 0 ? 'button' : 'button lacking'}
            data-first={bonus === usable || undefined}
            onClick={() => choose(bonus)}
          >
            <Art tile={bonus} />
            <span class="label">
              {bonus} × {bag[bonus]}
              <small>{t(`play.maze.does.${bonus}`)}</small>
            </span>
            <kbd aria-hidden>{keyOf(bonus)}</kbd>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
