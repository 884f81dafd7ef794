import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialog } from '../systems/input/controls.ts';
import { focusBoard } from '../systems/input/focus.ts';
import { t } from '../systems/language.ts';
import { IconButton } from './parts/buttons.tsx';

/** The one dialog that is open. */
export const dialog = signal<(() => VNode) | undefined>(undefined);

export function showDialog(content: () => VNode): void {
  dialog.value = () => content();
}

export function closeDialog(): void {
  openDialog()?.close();
  dialog.value = undefined;
}

interface Props {
  readonly title: string;
  /** `reading` is wide too, and leaves the arrow keys to scroll. */
  readonly kind?: 'wide' | 'reading';
  readonly onKeyDown?: (event: KeyboardEvent) => void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, kind, onKeyDown, children }: Props): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const owner = useRef(dialog.peek());
  /** A click outside closes the dialog, unless that would throw typing away. */
  const typed = useRef(false);
  const pressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = ref.current!;
    // Closing returns the focus to where it was. That must be the board, or Space would press a button.
    focusBoard();
    element.showModal();
    element.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    return () => element.close();
  }, []);

  // The close event comes late, when a key may have opened the next dialog already, or this one be mounted afresh.
  const forget = (): void => {
    if (ref.current && dialog.peek() === owner.current) dialog.value = undefined;
  };
  const keyDown = (event: KeyboardEvent): void => {
    // The key that opened the dialog may still be down.
    if (
      event.repeat &&
      (event.key === 'Enter' || event.key === ' ') &&
      event.target instanceof HTMLButtonElement
    )
      event.preventDefault();
    else onKeyDown?.(event);
  };

  return (
    <dialog
      ref={ref}
      class={kind}
      aria-labelledby="dialog-title"
      onInput={({ target }) =>
        (typed.current ||= !(target as Element).matches('[type=checkbox], [type=range]'))
      }
      onPointerDown={(event) => (pressedOutside.current = isOutside(event))}
      onClick={(event) => pressedOutside.current && isOutside(event) && !typed.current && closeDialog()}
      onCancel={forget}
      onClose={forget}
      onKeyDown={keyDown}
    >
      <div class="dialog-head">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon={X} label={t('app.close')} onClick={closeDialog} />
      </div>
      {children}
    </dialog>
  );
}

/** The backdrop's events come to the dialog itself. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}
