import { useSignal } from '@preact/signals';
import { Check, Copy, Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { writeJson } from '../../core/formats/envelope.ts';
import { REPLAY, type Recording } from '../../core/formats/recording.ts';
import { replayAddress } from '../../play/replay/link.ts';
import { linkTo } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { download } from '../open-files.ts';
import { Button } from './buttons.tsx';

/** Discord's limit, in characters. */
const MAX_CHAT_MESSAGE = 2000;

export interface Offer {
  /** A daily's result, which gives nothing of its route away. */
  readonly result?: string;
  readonly board?: string;
  /** A Minesweeper board for other programs. It shows the mines, so only once the game is over. */
  readonly mines?: string;
  readonly position?: string;
  readonly warning?: string | false;
  readonly recording?: Recording;
}

/** Copies the first thing on offer at once, and shows them all. */
export async function share({ result, board, position, mines, warning, recording }: Offer): Promise<void> {
  const link = board && linkTo(board);
  const analysis = position && linkTo(position);
  const packing = recording && replayAddress(recording).then(chatLink);
  // WebKit lets a page copy only while it handles the click, so nothing is awaited first that need not be.
  const copied = await copy(result || link || analysis || (await packing));
  const replay = await packing;
  const texts = Object.entries({ result, board: link, position: analysis, replay, mines });
  const rows = texts.filter((row): row is [KeysUnder<'app.share'>, string] => Boolean(row[1]));
  showDialog(() => (
    <Dialog title={t('app.share.title')}>
      {warning && <p class="guide warning">{warning}</p>}
      {rows.map(([name, text], index) => (
        <CopyRow
          key={name}
          label={t(`app.share.${name}`)}
          text={text}
          first={index === 0}
          copied={copied && index === 0}
        />
      ))}
      {recording && !replay && <p class="note">{t('app.share.tooLong')}</p>}
      {recording && (
        <div class="row">
          <Button
            icon={Download}
            label={t('app.share.file')}
            onClick={() => download(`mazesweeper-replay-${clock.today()}.json`, writeJson(REPLAY, recording))}
          />
        </div>
      )}
    </Dialog>
  ));
}

function chatLink(address: string | undefined): string | undefined {
  const link = address && linkTo(address);
  return link && link.length <= MAX_CHAT_MESSAGE ? link : undefined;
}

function CopyRow({
  label,
  text,
  first,
  copied,
}: {
  label: string;
  text: string;
  first: boolean;
  copied: boolean;
}): VNode {
  const done = useSignal(copied);
  const field = useRef<HTMLTextAreaElement>(null);
  const copyOrSelect = async (): Promise<void> => {
    done.value = await copy(text);
    if (!done.value) field.current!.select();
  };
  const lines = text.split('\n').length;
  return (
    <div class={lines > 1 ? 'copy-row lines' : 'copy-row'}>
      <label class="field">
        {label}
        <textarea ref={field} readOnly wrap={lines > 1 ? 'soft' : 'off'} rows={lines} value={text} />
      </label>
      <Button
        icon={done.value ? Check : Copy}
        label={t(done.value ? 'app.share.copied' : 'app.share.copy')}
        first={first}
        onClick={() => void copyOrSelect()}
      />
    </div>
  );
}

/** A browser may refuse, or have no clipboard at all on plain http. */
async function copy(text: string | undefined): Promise<boolean> {
  try {
    if (text) await navigator.clipboard.writeText(text);
    return Boolean(text);
  } catch {
    return false;
  }
}
