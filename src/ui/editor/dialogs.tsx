// The editor's two dialogs: a level's headers and size, and the level as text.
import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { checkFileSize } from '../../core/formats/open.ts';
import { checkSize } from '../../core/grid.ts';
import { isCave } from '../../core/maze/cave/twists.ts';
import { resize } from '../../core/maze/edit.ts';
import { withRules } from '../../core/maze/level-rules.ts';
import { MAX_NAME, parseLevel, parseTeleport, writeLevel } from '../../core/maze/level.ts';
import { Problem } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { decodeText } from '../../core/text/utf8.ts';
import type { Editor } from '../../play/editor/editor.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog } from '../dialog.tsx';
import { showTrouble } from '../load-dialog.tsx';
import { MinesChoice } from '../maze/mines-choice.tsx';
import { FileButton } from '../menu/open-dialog.tsx';
import { download } from '../open-files.ts';
import { Button } from '../parts/buttons.tsx';
import { Form, NumberField } from '../parts/fields.tsx';

export function HeadersDialog({ editor }: { editor: Editor }): VNode {
  const level = editor.level.value;
  const chosen = useSignal<typeof level.rules.mines | undefined>(undefined);
  // Until it is chosen here, it follows the level, which another tab may change.
  const mines = isCave(level) ? 'buried' : (chosen.value ?? level.rules.mines);
  const apply = (field: (name: string) => string): void => {
    const size = { rows: Number(field('rows')), cols: Number(field('cols')) };
    checkSize(size);
    const resized = resize(level, size);
    if (typeof resized === 'string') throw new Problem('noFloor');
    const seed = field('seed') ? parseSeed(field('seed').trim()) : undefined;
    const teleport = parseTeleport(field('teleport').trim() || 'anywhere');
    editor.edit({
      ...withRules(resized, { mines, teleport }),
      name: field('name').trim() || undefined,
      seed,
    });
    closeDialog();
  };
  return (
    <Dialog title={t('editor.headers')}>
      <Form onSubmit={apply}>
        <label class="field">
          {t('editor.name')}
          <input name="name" defaultValue={level.name} maxLength={MAX_NAME} autocomplete="off" data-first />
        </label>
        <div class="fields">
          <NumberField label={t('app.rows')} name="rows" value={level.rows} />
          <NumberField label={t('app.cols')} name="cols" value={level.cols} />
        </div>
        <div class="fields">
          <NumberField label={t('editor.seed')} name="seed" value={level.seed} blank={t('editor.anySeed')} />
          <NumberField
            label={t('editor.teleport')}
            name="teleport"
            value={level.rules.teleport === 'anywhere' ? undefined : level.rules.teleport}
            blank={t('editor.anywhere')}
          />
        </div>
        {!isCave(level) && <MinesChoice value={mines} onChange={(kind) => (chosen.value = kind)} />}
        <p class="note">{t(isCave(level) ? 'cave.editor.staysBuried' : `play.random.about.${mines}`)}</p>
        <div class="row last">
          <Button label={t('editor.apply')} primary />
        </div>
      </Form>
    </Dialog>
  );
}

export function TextDialog({ editor }: { editor: Editor }): VNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const base = useRef(editor.level.peek());
  const apply = (field: (name: string) => string): void => {
    const [next, from] = [parseLevel(field('text')), base.current];
    base.current = editor.level.peek();
    editor.editFrom(from, next);
    closeDialog();
  };
  const load = async (file: File): Promise<void> => {
    try {
      checkFileSize(file.size);
      area.current!.value = decodeText(new Uint8Array(await file.arrayBuffer()));
      area.current!.form!.requestSubmit();
    } catch (error) {
      showTrouble(error, file.name);
    }
  };
  return (
    <Dialog title={t('editor.text')}>
      <Form onSubmit={apply}>
        <label class="field">
          {t('editor.textNote')}
          <textarea
            ref={area}
            name="text"
            rows={13}
            wrap="off"
            spellcheck={false}
            defaultValue={writeLevel(editor.level.value)}
            data-first
          />
        </label>
        <div class="row last">
          <FileButton label={t('editor.import')} onFile={load} />
          <Button
            icon={Download}
            label={t('editor.export')}
            onClick={() => download('level.txt', `${area.current!.value}\n`)}
          />
          <Button label={t('editor.apply')} primary />
        </div>
      </Form>
    </Dialog>
  );
}
