import { type ReadonlySignal, effect, signal } from '@preact/signals';
import { RefreshCw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Pictures } from '../../play/pictures.ts';
import type { Host } from '../../scenes/board-scene.ts';
import type { Stage } from '../../scenes/boot.ts';
import { openDialog } from '../../systems/input/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { type PointerHandlers, watchPointer } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import type { SavedViewport } from '../../systems/storage/saves.ts';
import { colourBlind, showPlace, still, theme } from '../look.ts';
import { loadStage } from '../stage.ts';
import { type BoardView, placeFrame } from './board-view.ts';
import { Button } from './buttons.tsx';

/** The browser has taken the canvas's memory away, so the board is blank and must take no moves. */
export const boardIsBlank = signal(false);

export interface BoardProps<Name extends keyof Pictures> {
  readonly scene: Name;
  readonly picture: ReadonlySignal<Pictures[Name]>;
  readonly pointer: PointerHandlers;
  /** Laid over the board. */
  readonly cover?: ComponentChildren;
  /** Keeps the point at the middle of the canvas: read when the board opens, and told as it moves. */
  readonly memory?: { readonly run: { readonly sight: SavedViewport }; remember(sight: SavedViewport): void };
}

type Props<Name extends keyof Pictures> = BoardProps<Name> & {
  readonly view: BoardView;
  readonly closeUp: boolean;
};

/** The place in the page where Phaser's canvas goes. */
export function Board<Name extends keyof Pictures>(props: Props<Name>): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [failure, fail] = useState<unknown>();
  if (failure) throw failure;

  useLayoutEffect(() => showPlace(props.picture), []);
  useLayoutEffect(() => {
    const mounted = new AbortController();
    if (!openDialog()) focusBoard();
    // A very small window scrolls, and begins at the board.
    element.current!.scrollIntoView({ block: 'nearest' });
    loadStage()
      .then((stage) => mounted.signal.aborted || mount(stage, element.current!, latest, fail, mounted.signal))
      .catch(fail);
    return () => mounted.abort();
  }, []);

  const { view } = props;
  return (
    <div class="stage">
      <div
        ref={element}
        class="board"
        role="application"
        tabIndex={0}
        aria-label={t(`play.board.${props.scene}`)}
        onPointerDown={focusBoard}
      />
      <Scrollbar view={view} axis="x" />
      <Scrollbar view={view} axis="y" />
      <i class="hold" style={view.holdStyle} />
      {boardIsBlank.value ? <Blank /> : props.cover}
    </div>
  );
}

/** Shows how much of the board lies out of sight, and lets a mouse drag it there. Keys follow the cursor instead. */
function Scrollbar({ view, axis }: { view: BoardView; axis: 'x' | 'y' }): VNode {
  const drag = (event: PointerEvent): void => {
    const track = event.currentTarget as HTMLElement;
    if (event.type === 'pointerdown') track.setPointerCapture(event.pointerId);
    if (!track.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = track.getBoundingClientRect();
    view.scrollTo(axis, axis === 'x' ? (event.clientX - x) / width : (event.clientY - y) / height);
  };
  return (
    <div
      class={`scrollbar ${axis}`}
      style={view.scrollbars[axis]}
      onPointerDown={drag}
      onPointerMove={drag}
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}

function Blank(): VNode {
  return (
    <div class="blank">
      <div class="cover" role="alert">
        <p>{t('play.blank')}</p>
        <Button icon={RefreshCw} label={t('play.reload')} primary onClick={() => location.reload()} />
      </div>
    </div>
  );
}

function mount<Name extends keyof Pictures>(
  stage: Stage,
  element: HTMLElement,
  props: { readonly current: Props<Name> },
  fail: Host['fail'],
  leaving: AbortSignal,
): void {
  const { scene: name, picture, pointer, view, memory, closeUp } = props.current;
  const page: Omit<Host, 'requestFrame'> = {
    look: { theme: theme.peek(), colourBlind: colourBlind.peek(), still: still.peek() },
    opening: { cellSize: view.cellSize.peek(), closeUp, centre: memory?.run.sight.centre },
    pace: view.pace,
    fail,
    drew(viewport) {
      placeFrame(element, viewport);
      view.drew();
      memory?.remember({ centre: viewport.centre });
    },
  };
  const scene = stage.open(name, picture.peek(), element, page, leaving);
  const stops = [
    view.attach(scene.camera),
    effect(() => scene.show(picture.value)),
    effect(() => void (boardIsBlank.value = stage.blank.value)),
    effect(() => {
      page.look = { theme: theme.value, colourBlind: colourBlind.value, still: still.value };
      scene.refit();
    }),
  ];
  leaving.addEventListener('abort', () => stops.forEach((stop) => stop()));
  watchPointer(element, view, pointer, leaving);
}
