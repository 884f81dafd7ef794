import { ArrowLeft, Settings, Volume2, VolumeX } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { address, pageBefore } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { loadDialog } from '../load-dialog.tsx';
import { IconButton } from './buttons.tsx';

export function toggleMute(): void {
  change({ muted: !settings.value.muted });
}

export function useTitle(title?: string): void {
  useLayoutEffect(() => void (document.title = title ? `${title} · Mazesweeper` : 'Mazesweeper'), [title]);
}

export function Tools({ children }: { children?: ComponentChildren }): VNode {
  const { muted } = settings.value;
  return (
    <div class="tools">
      {children}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label={t(muted ? 'app.unmute' : 'app.mute')}
        onClick={toggleMute}
      />
      <IconButton
        icon={Settings}
        label={t('app.settings.title')}
        onClick={() => loadDialog(async () => (await import('../settings/dialog.tsx')).SettingsDialog)}
      />
    </div>
  );
}

export interface BarProps {
  readonly title: string;
  readonly badge?: string | false;
  readonly back?: string;
  readonly children?: ComponentChildren;
}

/** A screen that was opened from one of these pages leads back to it, and not to the menu. */
const LISTS = ['levels', 'stats'];

/** The top of every screen but the menu. */
export function Bar({ title, badge, back: parent = '#/', children }: BarProps): VNode {
  useTitle(title);
  const back = parent === '#/' ? address(LISTS.find((page) => page === pageBefore()) ?? '') : parent;
  const backLabel = t(back === '#/' ? 'app.toMenu' : 'app.back');
  return (
    <header class="bar">
      <a class="icon-button back" href={back} aria-label={backLabel} title={backLabel}>
        <ArrowLeft aria-hidden />
      </a>
      <div class="heading">
        <h1>{title}</h1>
        {badge && <span class="badge">{badge}</span>}
      </div>
      <Tools>{children}</Tools>
    </header>
  );
}
