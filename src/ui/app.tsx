import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { Fragment, type VNode, render } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { extendTrail, returnTo } from '../systems/address.ts';
import { t } from '../systems/language.ts';
import { notices } from '../systems/storage/browser.ts';
import { closeDialog, dialog } from './dialog.tsx';
import { allTextsLoaded } from './look.ts';
import { type Screen, openPage } from './pages.ts';
import { IconButton } from './parts/buttons.tsx';
import { translated, watchForTranslator } from './translator.ts';
import { Loading, Trouble } from './trouble.tsx';

const screen = signal<Screen>(Loading);
let context = new AbortController();

export function startApp(root: HTMLElement): void {
  render(<App />, root);
  watchForTranslator(root);
  addEventListener('hashchange', () => void navigate());
  addEventListener('click', followLinkUp);
  void navigate();
}

/** The back arrow and any link to the menu go back through the history. With a modifier, a click is the browser's. */
function followLinkUp(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a.back, a[href="#/"]');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  returnTo(link.hash);
}

/** The screen that is left saves first, so the next may resume the very same game. */
async function navigate(): Promise<void> {
  context.abort();
  extendTrail();
  const { signal: leaving } = (context = new AbortController());
  closeDialog();
  screen.value = Loading;
  const show = (next: Screen): void => void (leaving.aborted || (screen.value = next));
  show(
    await openPage(location.hash, leaving, show).catch((error: unknown) => () => <Trouble error={error} />),
  );
}

function App(): VNode {
  const [Shown, Dialog] = [screen.value, dialog.value];
  const [error, recover] = useErrorBoundary();
  if (error) addEventListener('hashchange', recover, { once: true });
  return (
    <Fragment key={translated.value}>
      {error ? <Trouble error={error} /> : <Shown />}
      {Dialog && !error && allTextsLoaded.value && <Dialog />}
      <Notices />
    </Fragment>
  );
}

function Notices(): VNode {
  return (
    <div class="notices" role="alert">
      {notices.shown.value.map((notice) => (
        <p key={notice}>
          {t(`app.notices.${notice}`)}
          <IconButton icon={X} label={t('app.dismiss')} onClick={() => notices.dismiss(notice)} />
        </p>
      ))}
    </div>
  );
}
