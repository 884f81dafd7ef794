import { type ReadonlySignal, signal, useSignal } from '@preact/signals';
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
export const MAX_CHAT_MESSAGE = 2000;

export interface Offer {
  /** A day's results, which give nothing of their routes away. */
  readonly result?: string;
  readonly board?: string;
  /** A Minesweeper board for other programs. It shows the mines, so only once the game is over. */
  readonly mines?: string;
  readonly position?: string;
  readonly warning?: string | false;
  readonly recording?: Recording;
}

export function hasShareSheet(): boolean {
  return 'share' in navigator;
}

/** Hands a text to the device's share sheet or, without one, copies it. Returns whether it was copied. */
export async function passOn(text: string): Promise<boolean> {
  if (!hasShareSheet()) return copy(text);
  try {
    // The link stays in the text, since some apps take a `url` and drop the rest.
    await navigator.share({ text });
    return false;
  } catch (error) {
    // The player closed the sheet, or it is open already.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) ? false : copy(text);
  }
}

/**
 * Passes on the first thing on offer at once, and shows them all. WebKit lets a page share or copy only while it
 * handles the click, so a replay's link is among them only if `replayLink` was asked for it beforehand.
 */
export async function share(offer: Offer): Promise<void> {
  const first = textsOf(offer).at(0)?.[1];
  const copying = first ? passOn(first) : undefined;
  const copied = !hasShareSheet() && (await copying);
  showDialog(() => (
    <Dialog title={t('share.title')}>
      {offer.warning && <p class="guide warning">{offer.warning}</p>}
      <Offers offer={offer} copied={copied ? first : undefined} focused />
    </Dialog>
  ));
}

type Packed = ReadonlySignal<{ link?: string } | undefined>;

const replayLinks = new WeakMap<Recording, Packed>();

/** Packs a replay when it is first asked for. Nothing until that is done, and no `link` if it is too long for a chat. */
export function replayLink(recording: Recording): Packed {
  if (!replayLinks.has(recording)) {
    const packed = signal<Packed['value']>(undefined);
    replayLinks.set(recording, packed);
    void replayAddress(recording).then((address) => {
      const link = address && linkTo(address);
      packed.value = link && link.length <= MAX_CHAT_MESSAGE ? { link } : {};
    });
  }
  return replayLinks.get(recording)!;
}

/** A row for each thing on offer. `copied` is the text that is on the clipboard. */
export function Offers({
  offer,
  copied,
  focused,
}: {
  offer: Offer;
  copied?: string;
  focused?: boolean;
}): VNode {
  const { recording } = offer;
  const packed = recording && replayLink(recording).value;
  return (
    <>
      {textsOf(offer).map(([name, text], index) => (
        <CopyRow
          key={name}
          label={t(`share.${name}`)}
          text={text}
          first={focused && index === 0}
          copied={text === copied}
        />
      ))}
      {packed && !packed.link && <p class="note">{t('share.tooLong')}</p>}
      {recording && (
        <div class="row">
          <Button
            icon={Download}
            label={t('share.file')}
            onClick={() => download(`mazesweeper-replay-${clock.today()}.json`, writeJson(REPLAY, recording))}
          />
        </div>
      )}
    </>
  );
}

function textsOf({ result, board, position, mines, recording }: Offer): [KeysUnder<'share'>, string][] {
  const texts = {
    result,
    board: board && linkTo(board),
    position: position && linkTo(position),
    replay: recording && replayLink(recording).value?.link,
    mines,
  };
  return Object.entries(texts).filter((row): row is [KeysUnder<'share'>, string] => Boolean(row[1]));
}

function CopyRow({
  label,
  text,
  first,
  copied,
}: {
  label: string;
  text: string;
  first?: boolean;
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
        label={t(done.value ? 'share.copied' : 'share.copy')}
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
