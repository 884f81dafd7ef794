import { ArrowLeft, Settings } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { address, pageBefore } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { IconButton } from './buttons.tsx';
import { showSettings } from './more.tsx';

export function useTitle(title?: string): void {
  useLayoutEffect(() => void (document.title = title ? `${title} · Mazesweeper` : 'Mazesweeper'), [title]);
}

export interface BarProps {
  readonly title: string;
  readonly badge?: string | false;
  readonly back?: string;
  readonly children?: ComponentChildren;
  /** In place of the way to the settings. */
  readonly more?: VNode;
}

/** A screen that was opened from one of these pages leads back to it, and not to the menu. */
const LISTS = ['levels', 'stats'];

/** The top of every screen but the menu. */
export function Bar({ title, badge, back: parent = '#/', children, more }: BarProps): VNode {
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
      <div class="tools">
        {children}
        {more ?? <IconButton icon={Settings} label={t('settings.title')} onClick={showSettings} />}
      </div>
    </header>
  );
}
