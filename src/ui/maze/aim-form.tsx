import { CheckCheck, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Point, cellAt, contains } from '../../core/grid.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { coordinates } from '../../play/text/figures.ts';
import type { MazeControls } from '../../play/walk/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { t } from '../../systems/language.ts';
import { Button, IconButton } from '../parts/buttons.tsx';

const CONFIRM = {
  walk: 'play.maze.walk',
  teleport: 'play.maze.teleport',
  flag: 'play.maze.placeFlag',
  tick: 'cave.tick',
} as const;

/** A digit typed while aiming begins the target's row. The browser then types it into the field. */
export function focusAimField(): boolean {
  const field = document.querySelector<HTMLInputElement>('.aim input');
  field?.focus();
  return field !== null;
}

export function AimForm({ view, input }: { view: MazeView; input: MazeControls }): VNode {
  const aim = input.aiming.aim.value!;
  const typed = (field: HTMLInputElement): Point | undefined => {
    const match = /^\s*(\d+)\D+(\d+)\s*$/.exec(field.value);
    return match ? [Number(match[1]), Number(match[2])] : undefined;
  };
  const follow = (field: HTMLInputElement): void => {
    const point = typed(field);
    if (point && contains(view, point)) input.aimAt(cellAt(view, point));
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const field = (event.currentTarget as HTMLFormElement).querySelector('input')!;
    const [point, text] = [typed(field), field.value.trim()];
    // A row alone, confirmed, waits for its column.
    if (/^\d+$/.test(text)) return void (field.value = `${text},`);
    field.value = '';
    focusBoard();
    if (text === '') input.press({ action: 'confirm' });
    else input.fireAt(point);
  };
  const cancel = (): void => {
    focusBoard();
    input.press({ action: 'cancel' });
  };
  return (
    <form class="aim" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && cancel()}>
      <label>
        {t('play.maze.target')}
        <input
          placeholder={coordinates(view, aim.cell)}
          inputMode="decimal"
          autocomplete="off"
          onInput={(event) => follow(event.currentTarget)}
        />
      </label>
      <Button label={t(CONFIRM[aim.purpose])} primary />
      {view.rules.covered && (
        <IconButton
          icon={CheckCheck}
          label={t('help.keys.settle')}
          onClick={() => input.press({ action: 'settle' })}
        />
      )}
      <IconButton icon={X} label={t('app.cancel')} onClick={cancel} />
    </form>
  );
}
