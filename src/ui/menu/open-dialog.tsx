import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../systems/language.ts';
import { Dialog } from '../dialog.tsx';
import { goToFile, openFiles } from '../open-files.ts';
import { Button } from '../parts/buttons.tsx';
import { Form } from '../parts/fields.tsx';

export function FileButton({ label, onFile }: { label: string; onFile?: (file: File) => unknown }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const chosen = (): void => {
    const files = [...input.current!.files!];
    // Cleared, so that choosing the same file again counts as a change.
    input.current!.value = '';
    if (files.length > 0) void (onFile ? onFile(files[0]) : openFiles(...files));
  };
  return (
    <>
      <Button icon={FolderOpen} label={label} onClick={() => input.current!.click()} />
      <input ref={input} type="file" multiple={!onFile} hidden onChange={chosen} />
    </>
  );
}

export function OpenDialog(): VNode {
  return (
    <Dialog title={t('play.open.title')}>
      <p>{t('play.open.what')}</p>
      <Form onSubmit={(field) => goToFile(new Blob([field('text')]))}>
        <label class="field">
          {t('play.open.paste')}
          <textarea name="text" rows={6} spellcheck={false} data-first />
        </label>
        <div class="row last">
          <FileButton label={t('play.open.choose')} />
          <Button label={t('play.open.submit')} primary />
        </div>
      </Form>
    </Dialog>
  );
}
