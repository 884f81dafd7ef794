import type { ReadonlySignal } from '@preact/signals';
import { CircleHelp } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Status } from '../../core/rules.ts';
import { go } from '../../systems/address.ts';
import { type Pictures, TURNED } from '../../play/pictures.ts';
import { type Controls, type Press, isDirection, takeControls } from '../../systems/input/controls.ts';
import { focusBoard } from '../../systems/input/focus.ts';
import { t } from '../../systems/language.ts';
import type { Line, Voice } from '../../play/voice.ts';
import { change, settings } from '../../systems/storage/settings.ts';
import { showDialog } from '../dialog.tsx';
import { Bar, type BarProps, toggleMute } from './bar.tsx';
import { Board, type BoardProps, type Camera, ZOOM_STEP } from './board.tsx';
import { IconButton } from './buttons.tsx';

interface Props<Name extends keyof Pictures> extends BoardProps<Name>, BarProps {
  readonly controls: Controls;
  readonly voice: Voice;
  readonly status?: Status;
  readonly help: () => VNode;
  /** Names instructions that open by themselves, once. */
  readonly firstVisit?: string;
  readonly gauges?: ComponentChildren;
  readonly tools?: ComponentChildren;
}

/** The layout and the keys that every screen with a board shares. Its children are the panel beside the board. */
export function BoardLayout<Name extends keyof Pictures>(props: Props<Name>): VNode {
  const { controls, voice, status, help, firstVisit, back = '#/' } = props;
  const camera = useRef<Camera | undefined>(undefined);

  const press = (pressed: Press): void => {
    const { action } = pressed;
    if (action === 'help') return showDialog(help);
    if (action === 'back') return go(back);
    if (action === 'zoomIn' || action === 'zoomOut')
      return camera.current?.zoom(action === 'zoomIn' ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (action === 'mute') {
      toggleMute();
      return voice.say(t(settings.value.muted ? 'play.muted' : 'play.unmuted'));
    }
    if (isDirection(action) || action === 'cancel') focusBoard();
    const turned = isDirection(action) && controls.scope !== 'replay' && camera.current?.viewport.turned;
    controls.press(turned ? { ...pressed, action: TURNED[action] } : pressed);
  };
  useLayoutEffect(() => takeControls({ ...controls, press }));

  useLayoutEffect(() => {
    if (status) document.body.dataset.status = status;
    return () => void delete document.body.dataset.status;
  }, [status]);

  useLayoutEffect(() => {
    const { seen } = settings.peek();
    if (!firstVisit || seen.includes(firstVisit)) return;
    change({ seen: [...seen, firstVisit] });
    showDialog(help);
  }, []);

  return (
    <div class="screen">
      <Bar title={props.title} badge={props.badge} back={back}>
        {props.tools}
        <IconButton icon={CircleHelp} label={t('help.keys.help')} onClick={() => showDialog(help)} />
      </Bar>
      <main class={`layout ${controls.scope}`}>
        <div class="gauges">{props.gauges}</div>
        <Board
          scene={props.scene}
          picture={props.picture}
          pointer={props.pointer}
          cover={props.cover}
          camera={camera}
        />
        <p class="message" aria-live="polite" data-testid="message">
          <span class="said">
            <Spoken line={voice.message} />
          </span>{' '}
          <span class="unseen">
            <Spoken line={voice.aside} />
          </span>
        </p>
        <div class="panel">{props.children}</div>
      </main>
    </div>
  );
}

function Spoken({ line }: { line: ReadonlySignal<Line> }): VNode {
  const { text, serial } = line.value;
  return <>{text && <span key={serial}>{text}</span>}</>;
}
