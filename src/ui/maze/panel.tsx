// What is always on screen beside a maze.
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { DIRECTIONS, type Point, cellAt, contains } from '../../core/grid.ts';
import { BONUSES } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { SHUFFLE_EVERY, stepsToShuffle } from '../../core/maze/shuffle.ts';
import { type MazeView, openDirections, shouldSpendH } from '../../core/maze/view.ts';
import { range } from '../../core/range.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { t } from '../../systems/language.ts';
import type { MazeControls } from '../../play/maze/controls.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import { coordinates } from '../../play/figures.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton, Button, IconButton } from '../parts/buttons.tsx';
import { Figure } from '../parts/figures.tsx';
import { ParFigure } from '../parts/par.tsx';

const ARROWS = { w: ArrowUp, a: ArrowLeft, s: ArrowDown, d: ArrowRight };

export function MazeGauges({ match }: { match: MazeMatch }): VNode {
  const { view } = match;
  const left = stepsToShuffle(view.steps);
  return (
    <dl class="figures maze-figures">
      <Figure label={t('play.maze.steps')} testId="steps">
        {view.steps}
      </Figure>
      <Figure label={t('play.maze.nextShuffle')} testId="shuffle-in">
        {left}
        <span class={left === 1 ? 'pips due' : 'pips'} aria-hidden>
          {range(SHUFFLE_EVERY).map((pip) => (
            <i key={pip} class={pip < left ? 'left' : undefined} />
          ))}
        </span>
      </Figure>
      <ParFigure watch={match.par} search={() => void match.findPar()} />
      <Figure label={t('play.best')} testId="best">
        {match.best.value}
      </Figure>
      <Figure label={t('play.position')} testId="position">
        {coordinates(view, view.position)}
      </Figure>
    </dl>
  );
}

export function BagButtons({
  view,
  hint,
  controls,
}: {
  view: MazeView;
  hint?: MazeMove;
  controls: Controls;
}): VNode {
  const urged = hint?.kind === 'teleport' ? 'T' : (hint?.kind === 'h' || shouldSpendH(view)) && 'H';
  return (
    <div class="bag" role="group" aria-label={t('play.maze.bag')}>
      <h2 aria-hidden>{t('play.maze.bag')}</h2>
      {BONUSES.map((bonus) => (
        <ArtButton
          key={bonus}
          class={`slot ${view.bag[bonus] === 0 ? 'lacking' : ''} ${urged === bonus ? 'urged' : ''}`}
          label={`${bonus} ×${view.bag[bonus]}: ${t(`play.maze.does.${bonus}`)}`}
          onClick={() => controls.press({ action: bonus })}
        >
          <Art tile={bonus} />
          <b key={view.bag[bonus]} data-testid={`bag-${bonus}`}>
            {view.bag[bonus]}
          </b>
        </ArtButton>
      ))}
    </div>
  );
}

/** The moves open now, which are also a pad for fingers. A closed one can still be pressed: a bump is how one waits. */
export function OpenMoves({ view, controls }: { view: MazeView; controls: Controls }): VNode {
  const open = openDirections(view);
  return (
    <div class="pad" role="group" aria-label={t('play.maze.openMoves')}>
      <h2 aria-hidden>{t('play.maze.openMoves')}</h2>
      {DIRECTIONS.map((direction) => {
        const Arrow = ARROWS[direction];
        const state = open.includes(direction) ? 'open' : 'closed';
        const label = t(`play.maze.way.${state}`, { direction: t(`play.direction.${direction}`) });
        return (
          <ArtButton
            key={direction}
            class={`${direction} ${state}`}
            label={label}
            onClick={() => controls.press({ action: direction })}
          >
            <Arrow aria-hidden />
          </ArtButton>
        );
      })}
    </div>
  );
}

/** A digit typed while aiming begins the target's row. The browser then types it into the field. */
export function focusAimField(): boolean {
  const field = document.querySelector<HTMLInputElement>('.aim input');
  field?.focus();
  return field !== null;
}

export function AimForm({ view, input }: { view: MazeView; input: MazeControls }): VNode {
  const aim = input.aim.value!;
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
      <Button label={t(aim.purpose === 'flag' ? 'play.maze.placeFlag' : 'play.maze.teleport')} primary />
      <IconButton icon={X} label={t('app.cancel')} onClick={cancel} />
    </form>
  );
}
