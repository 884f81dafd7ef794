import { type Direction, OFFSETS } from '../../core/grid.ts';
import { openDialog } from './controls.ts';

const FOCUSABLE = 'a[href], button:enabled, input:enabled, select, textarea, summary';

/** Moves the focus to the nearest control in a direction, as arrows and a gamepad do in menus. */
export function moveFocus(direction: Direction): boolean {
  const root = openDialog() ?? document.body;
  const controls = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (control) => control.getClientRects().length > 0,
  );
  const from = controls.find((control) => control === document.activeElement);
  const next = from
    ? nearest(from, controls, direction)
    : (root.querySelector<HTMLElement>('[data-first]') ?? controls[0]);
  next?.focus({ focusVisible: true } as FocusOptions);
  return Boolean(next);
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
}

export function goBack(): void {
  document.querySelector<HTMLElement>('.back')?.click();
}

function nearest(from: HTMLElement, controls: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const [down, across] = OFFSETS[direction];
  const a = from.getBoundingClientRect();
  const ranked = controls.flatMap((control) => {
    const b = control.getBoundingClientRect();
    const gapX = Math.max(b.left - a.right, a.left - b.right);
    const gapY = Math.max(b.top - a.bottom, a.top - b.bottom);
    const ahead = (b.left - a.left) * across + (b.top - a.top) * down > 0;
    const [along, aside] = across ? [gapX, gapY] : [gapY, gapX];
    return ahead && along > -4 ? [{ control, cost: along + 4 * Math.max(aside, 0) }] : [];
  });
  return ranked.sort((x, y) => x.cost - y.cost)[0]?.control;
}
