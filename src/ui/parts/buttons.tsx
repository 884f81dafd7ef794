import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type Action, keyName, takesShift, workingKeys } from '../../systems/input/bindings.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { t } from '../../systems/language.ts';

/** After a click the keys belong to the board again. Whoever tabbed to a control keeps their place. */
function clicked(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail > 0) focusBoard();
    act();
  };
}

export function keyLabel(key: string): string {
  return key === 'Space' ? t('app.space') : keyName(key);
}

/** The first key of an action, as the player's keyboard labels it. */
export function keyOf(action: Action): string {
  if (action === 'cancel') return 'Esc';
  const [key] = workingKeys(action === 'redo' ? 'undo' : action);
  if (action === 'undo' && key === undefined) return '^Z';
  if (action === 'redo' && !takesShift(key ?? '')) return '^Y';
  return key === undefined ? '–' : `${action === 'redo' ? '⇧' : ''}${keyLabel(key)}`;
}

/** Gives the props of a button that does what an action's key does. */
export function pressing(
  controls: Pick<Controls, 'press'>,
): (action: Action) => { keys: Action; onClick: () => void } {
  return (action) => ({ keys: action, onClick: () => controls.press({ action }) });
}

interface ButtonProps {
  readonly icon?: LucideIcon;
  readonly label: string;
  /** The action whose key does the same. */
  readonly keys?: Action;
  readonly primary?: boolean;
  /** Takes the focus when its dialog opens, or at the first arrow key. */
  readonly first?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Pressing it makes the game an assisted one, as its tooltip says. */
  readonly assists?: boolean;
  readonly testId?: string;
  /** With neither this nor `onClick`, it submits its form. */
  readonly href?: string;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button({
  icon: Icon,
  label,
  keys,
  primary,
  first,
  pressed,
  disabled,
  assists,
  testId,
  href,
  onClick,
  children,
}: ButtonProps): VNode {
  const shared = {
    class: primary ? 'button primary' : 'button',
    'data-first': first || undefined,
    'data-testid': testId,
    'data-keys': keys,
    title: assists ? t('play.assists') : undefined,
  };
  const content = (
    <>
      {Icon && <Icon aria-hidden />}
      <span class="label">{label}</span>

      {children}
      {keys && <kbd aria-hidden>{keyOf(keys)}</kbd>}
    </>
  );
  if (href)
    return (
      <a {...shared} href={href}>
        {content}
      </a>
    );
  return (
    <button
      {...shared}
      type={onClick ? 'button' : 'submit'}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick && clicked(onClick)}
    >
      {content}
    </button>
  );
}

export function IconButton({
  icon: Icon,
  label,
  onClick,
}: {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
}): VNode {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={clicked(onClick)}>
      <Icon aria-hidden />
    </button>
  );
}

interface ArtButtonProps {
  readonly class: string;
  readonly label: string;
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/** A button whose face is a drawing. */
export function ArtButton({ class: className, label, pressed, onClick, children }: ArtButtonProps): VNode {
  return (
    <button
      type="button"
      class={className}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={clicked(onClick)}
    >
      {children}
    </button>
  );
}
