import type { VNode } from 'preact';
import { excerpt } from '../core/problem.ts';
import { describeError } from '../play/text/errors.ts';
import { t } from '../systems/language.ts';
import { Dialog, closeDialog, showDialog } from './dialog.tsx';
import { Button } from './parts/buttons.tsx';

/** Shows a dialog whose code the menu does without. */
export function loadDialog(load: () => Promise<() => VNode>): void {
  load().then(showDialog, showTrouble);
}

/** A file or a dialog that cannot be opened leaves the player where they were. */
export function showTrouble(error: unknown, fileName?: string): void {
  showDialog(() => (
    <Dialog title={t('app.trouble.title')}>
      <p role="alert">
        {fileName && `${excerpt(fileName)}: `}
        {describeError(error)}
      </p>
      <p class="note">{t('app.trouble.unchanged')}</p>
      <div class="row last">
        <Button label={t('help.gotIt')} primary first onClick={closeDialog} />
      </div>
    </Dialog>
  ));
}
