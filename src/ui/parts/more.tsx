// Whatever a screen can do that this moment does not need is behind one button.
import { Ellipsis, Settings, Volume2, VolumeX } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { type Scope, actionOf } from '../../systems/input/bindings.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import { loadDialog } from '../load-dialog.tsx';
import { Button, IconButton } from './buttons.tsx';

export function toggleMute(): void {
  change({ muted: !settings.value.muted });
}

export function showSettings(): void {
  loadDialog(async () => (await import('../settings/dialog.tsx')).SettingsDialog);
}

/** A group of buttons in a dialog, which closes before any of them acts. */
export function Options({ children }: { children: ComponentChildren }): VNode {
  return (
    <div
      class="options"
      onClickCapture={({ target }) => (target as Element).closest('.button') && closeDialog()}
    >
      {children}
    </div>
  );
}

interface Props {
  /** The screen's own buttons. */
  readonly own?: () => ComponentChildren;
  /** Those that every board has. They stand with the sound and the settings. */
  readonly common?: () => ComponentChildren;
  /** Whose keys are in use. */
  readonly scope?: Scope;
}

export function MoreButton({ own, common, scope }: Props): VNode {
  // The keys that the buttons show work here too.
  const onKeyDown = (event: KeyboardEvent): void => {
    const button =
      scope && document.querySelector<HTMLElement>(`dialog [data-keys='${actionOf(event, scope)}']`);
    if (!button || event.repeat) return;
    event.preventDefault();
    button.click();
  };
  const More = (): VNode => {
    const { muted } = settings.value;
    return (
      <Dialog title={t('app.more')} onKeyDown={onKeyDown}>
        {own && <Options>{own()}</Options>}
        <Options>
          {common?.()}
          <Button
            icon={muted ? VolumeX : Volume2}
            label={t(muted ? 'app.unmute' : 'app.mute')}
            keys={scope && 'mute'}
            onClick={toggleMute}
          />
          <Button icon={Settings} label={t('settings.title')} onClick={showSettings} />
        </Options>
      </Dialog>
    );
  };
  return <IconButton icon={Ellipsis} label={t('app.more')} onClick={() => showDialog(More)} />;
}
