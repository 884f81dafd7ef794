import { type ReadonlySignal, type Signal, effect, useComputed, useSignal } from '@preact/signals';
import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../../scenes/board-scene.ts';
import type { Stage } from '../../scenes/boot.ts';
import type { Pictures } from '../../play/pictures.ts';
import { openDialog } from '../../systems/input/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { type PointerHandlers, watchPointer } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import { still, theme } from '../look.ts';
import { loadStage } from '../stage.ts';
import { IconButton } from './buttons.tsx';

export const ZOOM_STEP = 1.35;

/** The little of a scene that the keys need. */
export interface Camera {
  readonly viewport: { readonly turned: boolean };
  zoom(factor: number): void;
}

export interface BoardProps<Name extends keyof Pictures> {
  readonly scene: Name;
  readonly picture: ReadonlySignal<Pictures[Name]>;
  readonly pointer: PointerHandlers;
  /** Laid over the board. */
  readonly cover?: ComponentChildren;
}

/** The place in the page where Phaser's canvas goes. */
export function Board<Name extends keyof Pictures>(
  props: BoardProps<Name> & { camera: { current: Camera | undefined } },
): VNode {
  const element = useRef<HTMLDivElement>(null);
  /** The part of the board in sight, as a style. Nothing while the whole board is easy to read. */
  const sight = useSignal<string | undefined>(undefined);
  const cramped = useComputed(() => sight.value !== undefined);
  const [failure, fail] = useState<unknown>();
  if (failure) throw failure;

  useLayoutEffect(() => {
    const mounted = new AbortController();
    if (!openDialog()) focusBoard();
    loadStage()
      .then((stage) => {
        if (!mounted.signal.aborted)
          props.camera.current = mount(stage, element.current!, props, { sight, fail }, mounted.signal);
      })
      .catch(fail);
    return () => mounted.abort();
  }, []);

  return (
    <>
      <div class="stage">
        <div
          ref={element}
          class="board"
          role="application"
          tabIndex={0}
          aria-label={t(`play.board.${props.scene}`)}
          onPointerDown={focusBoard}
        />
        {props.cover}
      </div>
      {cramped.value && (
        <div class="zoom">
          <span class="sight">
            <i style={sight} />
          </span>
          <IconButton
            icon={ZoomIn}
            label={t('help.keys.zoomIn')}
            onClick={() => props.camera.current?.zoom(ZOOM_STEP)}
          />
          <IconButton
            icon={ZoomOut}
            label={t('help.keys.zoomOut')}
            onClick={() => props.camera.current?.zoom(1 / ZOOM_STEP)}
          />
        </div>
      )}
    </>
  );
}

function mount<Name extends keyof Pictures>(
  stage: Stage,
  element: HTMLElement,
  { scene: name, picture, pointer }: BoardProps<Name>,
  { sight, fail }: { sight: Signal<string | undefined>; fail: Host['fail'] },
  signal: AbortSignal,
): Camera {
  const page: Omit<Host, 'requestFrame'> = {
    look: { theme: theme.peek(), still: still.peek() },
    fail,
    // The frame around the board is CSS, and has to know where the board lies.
    drew(viewport) {
      const { left, top, cell, across, down, turned } = viewport;
      const [x, y, width, height] = [left, top, cell * across, cell * down].map(
        (length) => length / devicePixelRatio,
      );
      const frame = `--x:${x}px;--y:${y}px;--width:${width}px;--height:${height}px`;
      if (element.getAttribute('style') !== frame) element.setAttribute('style', frame);
      element.toggleAttribute('data-turned', turned);
      const beyond = (length: number, whole: number): string =>
        `${Math.max(0, Math.round((100 * length) / whole))}%`;
      const [wide, tall] = [cell * across, cell * down];
      const inset = [
        beyond(-top, tall),
        beyond(left + wide - viewport.width, wide),
        beyond(top + tall - viewport.height, tall),
        beyond(-left, wide),
      ];
      sight.value = viewport.cramped ? `inset:${inset.join(' ')}` : undefined;
    },
  };
  const scene = stage.open(name, picture.peek(), element, page, signal);
  const stops = [
    effect(() => scene.show(picture.value)),
    effect(() => {
      page.look = { theme: theme.value, still: still.value };
      scene.refit();
    }),
  ];
  signal.addEventListener('abort', () => stops.forEach((stop) => stop()));

  const device = (length: number): number => length * devicePixelRatio;
  watchPointer(
    element,
    {
      cellAt: (x, y) => scene.viewport.cellAt(device(x), device(y)),
      pan: (dx, dy) => scene.pan(device(dx), device(dy)),
      zoom: (factor, x, y) => scene.zoom(factor, { x: device(x), y: device(y) }),
    },
    pointer,
    signal,
  );
  return scene;
}
