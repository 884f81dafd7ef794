// What the player sees while a long replay opens: a screen for an address, and a dialog for a file.
import { effect, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Task } from '../../play/replay/load.ts';
import type { ScreenContext } from '../../play/services.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog, dialog, showDialog } from '../dialog.tsx';
import { showTrouble } from '../load-dialog.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { wayBack } from './place.ts';

/** Work that ends sooner shows nothing. */
const DELAY_MS = 250;

/** A task that calls `show` once, with its progress bar, when it turns out to be slow. */
function watchedTask(cancel: AbortSignal, show: (bar: VNode) => void): Task {
  const began = clock.uptime();
  const done = signal(0);
  let isShown = false;
  return {
    cancel,
    report(share) {
      done.value = share;
      if (isShown || clock.uptime() - began < DELAY_MS) return;
      isShown = true;
      show(<Progress done={done} />);
    },
  };
}

function Progress({ done }: { done: { readonly value: number } }): VNode {
  return <progress value={done.value} aria-label={t('replay.opening')} />;
}

/** For the replay that an address names. Leaving the screen gives it up. */
export function screenTask(context: ScreenContext, meanwhile: (screen: Screen) => void): Task {
  return watchedTask(context.leaving, (bar) =>
    meanwhile(() => (
      <div class="opening">
        <Bar title={t('replay.title')} back={wayBack(context)} />
        <main class="centred loading" aria-busy>
          <Art tile="mole-side" />
          <p>{t('replay.opening')}</p>
          {bar}
        </main>
      </div>
    )),
  );
}

let latestFile = new AbortController();

/**
 * Opens files over whatever screen is shown, which a bad file leaves as it was. Closing the dialog gives the work up,
 * and so does going elsewhere or opening another file.
 */
export async function runFileTask(work: (task: Task) => Promise<void>, fileName?: string): Promise<void> {
  latestFile.abort();
  const running = (latestFile = new AbortController());
  const { signal: cancel } = running;
  addEventListener('hashchange', () => running.abort(), { signal: cancel });
  let shown: typeof dialog.value;
  const task = watchedTask(cancel, (bar) => {
    showDialog(() => (
      <Dialog title={t('replay.opening')}>
        {bar}
        <div class="row last">
          <Button label={t('app.cancel')} first onClick={closeDialog} />
        </div>
      </Dialog>
    ));
    shown = dialog.peek();
    const stopWatching = effect(() => void (dialog.value !== shown && running.abort()));
    cancel.addEventListener('abort', () => {
      stopWatching();
      if (dialog.peek() === shown) closeDialog();
    });
  });
  try {
    await work(task);
  } catch (error) {
    if (error === cancel.reason) return;
    // The dialog has replaced any form that would have shown the error.
    if (shown) showTrouble(error, fileName);
    else throw error;
  }
}
