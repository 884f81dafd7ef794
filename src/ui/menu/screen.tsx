import { ChartLine, FolderOpen, List, RefreshCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { unfinishedGames } from '../../play/session/unfinished.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import { takeUpdate, update } from '../../systems/update.ts';
import { loadDialog } from '../load-dialog.tsx';
import { MODE_PARTS } from '../modes.ts';
import { Art } from '../parts/art.tsx';
import { useTitle } from '../parts/bar.tsx';
import { MoreButton } from '../parts/more.tsx';
import { Button } from '../parts/buttons.tsx';

import { Today } from './today.tsx';

export function Menu(): VNode {
  useTitle();
  useLayoutEffect(() => {
    addEventListener('keydown', pressShortcut);
    return () => removeEventListener('keydown', pressShortcut);
  }, []);
  return (
    <div class="menu">
      <header>
        <Art tile="mole-front" />
        <div>
          <h1>Mazesweeper</h1>
          <p>{t('app.menu.tagline')}</p>
        </div>
        <div class="tools">
          <a class="icon-button" href="#/stats" aria-label={t('app.menu.stats')} title={t('app.menu.stats')}>
            <ChartLine aria-hidden />
          </a>
          <MoreButton own={() => <Elsewhere />} />
        </div>
      </header>
      <main>
        {update.value && (
          <div class="row update">
            <Button icon={RefreshCw} label={t('app.menu.update')} onClick={takeUpdate} />
          </div>
        )}

        {Object.entries(MODE_PARTS).map(([mode, { Card }]) => (
          <Card key={mode} />
        ))}
        <Today />
      </main>
    </div>
  );
}

function Elsewhere(): VNode {
  const { length: count } = unfinishedGames(stores);
  return (
    <>
      {count > 0 && (
        <Button icon={List} label={t('app.menu.unfinished')} href="#/unfinished">
          <small>{t('app.menu.games', { count })}</small>
        </Button>
      )}
      <Button
        icon={FolderOpen}
        label={t('play.open.title')}
        onClick={() => loadDialog(async () => (await import('./open-dialog.tsx')).OpenDialog)}
      />
    </>
  );
}

/** A digit goes by its place, since some keyboards need Shift to type one. */
function pressShortcut({ code, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (!digit || altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
  document.querySelector<HTMLElement>(`[aria-keyshortcuts='${digit}']`)?.click();
}
