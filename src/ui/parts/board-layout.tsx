import type { ReadonlySignal } from '@preact/signals';
import { CircleHelp, Scan, ZoomIn, ZoomOut } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Point } from '../../core/grid.ts';
import type { Status } from '../../core/rules.ts';
import type { Pictures } from '../../play/pictures.ts';
import type { Announcement, Announcer } from '../../play/text/announcer.ts';
import { type Controls, type Press, isDirection, takeControls } from '../../systems/input/controls.ts';
import { focusBoard, goBack } from '../../systems/input/focus.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { offsetOnBoard, toBoard } from '../../systems/upright.ts';
import { showDialog } from '../dialog.tsx';
import { Bar, type BarProps } from './bar.tsx';
import { Board, type BoardProps, boardIsBlank } from './board.tsx';
import { BoardView } from './board-view.ts';
import { Button, IconButton } from './buttons.tsx';
import { MoreButton, toggleMute } from './more.tsx';

interface Props<Name extends keyof Pictures> extends BoardProps<Name>, Omit<BarProps, 'more'> {
  readonly controls: Controls;
  readonly announcer: Announcer;
  readonly status?: Status;
  /** For a screen whose gauges or messages need other room than its scope's. */
  readonly kind?: 'buried' | 'descent';
  readonly help: () => VNode;
  /** Names instructions that open by themselves, once. */
  readonly firstVisit?: string;
  readonly gauges?: ComponentChildren;
  /** Buttons in the bar, which few screens need. */
  readonly tools?: ComponentChildren;
  /** Buttons behind More. */
  readonly more?: () => ComponentChildren;
}

/** The layout and the keys that every screen with a board shares. Its children are the panel beside the board. */
export function BoardLayout<Name extends keyof Pictures>(props: Props<Name>): VNode {
  const { controls, announcer, status, help, firstVisit } = props;
  const view = useMemo(() => new BoardView(props.scene), []);

  const press = (pressed: Press): void => {
    const { action } = pressed;
    if (action === 'help') return showDialog(help);
    if (action === 'back') return goBack();
    if (action === 'zoomIn' || action === 'zoomOut') return view.step(action === 'zoomIn' ? 1 : -1);
    if (action === 'mute') {
      toggleMute();
      return announcer.show(settings.value.muted ? 'play.muted' : 'play.unmuted');
    }
    if (boardIsBlank.peek()) return;
    view.pace.note(performance.now());
    if (isDirection(action) || action === 'cancel') focusBoard();
    const isOnBoard = isDirection(action) && controls.scope !== 'replay';
    controls.press(isOnBoard ? { ...pressed, action: toBoard(action) } : pressed);
  };
  const corner = (offset: Point): boolean => controls.corner!(offsetOnBoard(offset));
  useLayoutEffect(() => takeControls({ ...controls, press, corner: controls.corner && corner }));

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

  const common = (): VNode => (
    <>
      <Button icon={CircleHelp} label={t('app.howToPlay')} keys="help" onClick={() => showDialog(help)} />
      <Button icon={ZoomIn} label={t('help.keys.zoomIn')} keys="zoomIn" onClick={() => view.step(1)} />
    </>
  );
  return (
    <div class="screen" data-brisk={view.pace.brisk}>
      <Bar
        title={props.title}
        badge={props.badge}
        back={props.back}
        more={<MoreButton own={props.more} common={common} scope={controls.scope} />}
      >
        <Zoom view={view} />
        {props.tools}
      </Bar>
      <main class={`layout ${controls.scope} ${props.kind ?? ''}`}>
        <div class="gauges">{props.gauges}</div>
        <Board
          scene={props.scene}
          picture={props.picture}
          pointer={props.pointer}
          cover={props.cover}
          memory={props.memory}
          view={view}
          closeUp={controls.scope === 'replay' && props.scene === 'mines'}
        />
        <p class="message" aria-live="polite" data-testid="message" tabIndex={0}>
          <span class="said">
            <Spoken line={announcer.message} />
          </span>{' '}
          <span class="unseen">
            <Spoken line={announcer.aside} />
          </span>
        </p>
        <div class="panel">{props.children}</div>
      </main>
    </div>
  );
}

function Zoom({ view }: { view: BoardView }): VNode | null {
  if (view.atEase.value) return null;
  return (
    <div class="zoom">
      <IconButton icon={ZoomOut} label={t('help.keys.zoomOut')} onClick={() => view.step(-1)} />
      <IconButton icon={Scan} label={t('settings.board.fit')} onClick={() => view.fit()} />
      <IconButton icon={ZoomIn} label={t('help.keys.zoomIn')} onClick={() => view.step(1)} />
    </div>
  );
}

function Spoken({ line }: { line: ReadonlySignal<Announcement> }): VNode {
  const { text, serial } = line.value;
  return <>{text && <span key={serial}>{text}</span>}</>;
}
