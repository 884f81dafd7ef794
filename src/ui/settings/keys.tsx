import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Bindable, type Scope, actionsIn, rebind, workingKeys } from '../../systems/input/bindings.ts';
import { t, tOr } from '../../systems/language.ts';
import { change } from '../../systems/storage/settings.ts';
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
    <>{keys.length > 0 ? keys.map((key) => <kbd key={key}>{keyLabel(key)}</kbd>) : t('app.keys.none')}</>
  );
}

export function KeysDialog(): VNode {
  const scope = useSignal<Scope>('maze');
  const waiting = useSignal<Bindable | undefined>(undefined);

  const robbed = useSignal<Bindable | undefined>(undefined);
  const idle = robbed.value
    ? t('app.keys.taken', { action: actionName(robbed.value, scope.value) })
    : t('app.keys.how');

  const onKeyDown = (event: KeyboardEvent): void => {
    const action = waiting.value;
    if (!action || MODIFIERS.test(event.key)) return;
    waiting.value = undefined;
    if (event.key === 'Tab' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.key === 'Escape') return;
    const keyless = (): Bindable[] =>
      actionsIn(scope.value).filter((other) => workingKeys(other).length === 0);
    const before = keyless();
    rebind(action, event);
    robbed.value = keyless().find((other) => !before.includes(other));
  };

  return (
    <Dialog title={t('app.settings.keys')} kind="wide" onKeyDown={onKeyDown}>
      <Choice
        label={t('app.keys.for')}
        unlabelled
        options={SCOPES.map((name) => [name, t(`app.scopes.${name}`)] as const)}
        value={scope.value}
        onChange={(name) => (scope.value = name)}
      />
      <p class="note" role="status">
        {waiting.value ? t('app.keys.waiting') : idle}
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
        <Button label={t('app.keys.reset')} onClick={() => change({ keys: {} })} />
      </div>
    </Dialog>
  );
}
