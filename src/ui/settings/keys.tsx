import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  type Bindable,
  type Scope,
  actionsIn,
  digitOf,
  rebind,
  workingKeys,
} from '../../systems/input/bindings.ts';
import { t, tOr } from '../../systems/language.ts';
import { change } from '../../systems/storage/browser.ts';
import { Dialog } from '../dialog.tsx';
import { Button, keyLabel } from '../parts/buttons.tsx';
import { Choice } from '../parts/fields.tsx';

const SCOPES: Scope[] = ['maze', 'mines', 'editor', 'replay'];
const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead)$/;

/** An action may go by another name on each kind of board. */
export function actionName(action: Bindable | 'move', scope: Scope): string {
  return tOr(`help.${scope}Keys.${action}`, `help.keys.${action}`);
}

export function Keys({ action }: { action: Bindable }): VNode {
  const keys = workingKeys(action);
  return (
    <>{keys.length > 0 ? keys.map((key) => <kbd key={key}>{keyLabel(key)}</kbd>) : t('settings.keys.none')}</>
  );
}

export function KeysDialog(): VNode {
  const scope = useSignal<Scope>('maze');
  const waiting = useSignal<Bindable | undefined>(undefined);

  /** The actions, of any board, that the last change left without a key. */
  const robbed = useSignal<(readonly [Bindable, Scope])[]>([]);
  const losses = robbed.value.map(([action, where]) =>
    t('settings.keys.taken', { action: actionName(action, where), scope: t(`app.scopes.${where}`) }),
  );
  /** Digits are no actions, so one that is bound is lost to its other uses. */
  const digit = useSignal<number | undefined>(undefined);
  if (digit.value !== undefined) losses.push(t('settings.keys.digitTaken', { digit: digit.value }));
  const idle = losses.join(' ') || t('settings.keys.how');

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = waiting.value;
    if (!action || MODIFIERS.test(event.key)) return;
    waiting.value = undefined;
    if (event.key === 'Tab' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.key === 'Escape') return;
    const before = keyless();
    rebind(action, event);
    digit.value = workingKeys(action)[0]?.startsWith('Numpad') ? undefined : digitOf(event);
    robbed.value = keyless().filter(([other]) => !before.some(([had]) => had === other));
  };

  return (
    <Dialog title={t('settings.changeKeys')} kind="wide" onKeyDown={onKeyDown}>
      <Choice
        label={t('settings.keys.for')}
        unlabelled
        options={SCOPES.map((name) => [name, t(`app.scopes.${name}`)] as const)}
        value={scope.value}
        onChange={(name) => (scope.value = name)}
      />
      <p class="note" role="status">
        {waiting.value ? t('settings.keys.waiting') : idle}
      </p>
      <div class="bindings">
        {actionsIn(scope.value).map((action) => (
          <button
            key={action}
            type="button"
            aria-pressed={waiting.value === action}
            onClick={() => (waiting.value = action)}
          >
            <span>{actionName(action, scope.value)}</span>
            {waiting.value === action ? '…' : <Keys action={action} />}
          </button>
        ))}
      </div>
      <div class="row">
        <Button label={t('settings.keys.reset')} onClick={() => change({ keys: {} })} />
      </div>
    </Dialog>
  );
}

/** Each action that has no key, with the first board that it is used on. */
function keyless(): (readonly [Bindable, Scope])[] {
  const all = SCOPES.flatMap((scope) => actionsIn(scope).map((action) => [action, scope] as const));
  return all.filter(
    ([action], index) =>
      workingKeys(action).length === 0 && all.findIndex(([other]) => other === action) === index,
  );
}
