// Finds the screen for a file or a pasted text, by its content.
import { isOurs, parseEnvelope, decode, writeJson } from '../../core/formats/envelope.ts';
import { type Opened, checkFileSize, openFile } from '../../core/formats/open.ts';
import { type PlayedRecording, REPLAY, type Recording, writeTurns } from '../../core/formats/recording.ts';
import { fieldOf } from '../../core/minesweeper/board.ts';
import { writePosition } from '../../core/minesweeper/notation.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { Problem } from '../../core/problem.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import { decodeText } from '../../core/text/utf8.ts';
import { address } from '../../systems/address.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import { BACKUP, MAX_BACKUP, type Merged, mergeBackup } from '../../systems/storage/backup.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { levelAddress } from '../maze/entry.ts';
import { boardEntry } from '../minesweeper/entry.ts';
import type { Services } from '../services.ts';
import { upgradeRecords } from '../upgrade.ts';
import { type Task, loadReplay } from './load.ts';

/** Enough of a file's beginning to tell JSON or one of our links. */
const HEAD = 1024;

/** It may come with the lines that Share puts above it. Another program's board link may have its query after a `#/` too. */
const OUR_LINK = /^\s*(?:Mazesweeper · [^]*?\s)?https?:\/\/[^\s#]*#\/[a-z]+\b(?!\S*[?&][bm]=)/;

export interface ImportedFile {
  /** Where to go. */
  readonly address: string;
  /** What a backup brought. */
  readonly merged?: Merged;
  /** A replay as checking it left it, which saves the viewer from playing it through again. */
  readonly replay?: PlayedRecording & { readonly id: string };
}

/**
 * It throws a Problem before it stores anything.
 * A backup waits for `leave`, since a game on the screen would save itself over what was merged.
 */
export async function importFile(
  services: Services,
  file: Blob & { name?: string },
  leave: (address: string) => Promise<unknown>,
  task: Task,
): Promise<ImportedFile> {
  const head = await file.slice(0, HEAD).text();
  const isJson = /^\s*\{/.test(head);
  // Only a backup may be larger than other files.
  if (!isJson) checkFileSize(file.size);
  else if (file.size > MAX_BACKUP) throw new Problem('fileTooBig', { max: MAX_BACKUP / 1_000_000 });
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isJson) {
    const text = decodeText(bytes);
    const envelope = isOurs(text) ? parseEnvelope(text) : undefined;
    if (envelope?.format === BACKUP.name) {
      const backup = decode(BACKUP, envelope);
      await leave(address('stats'));
      const merged = await mergeBackup(services, backup);
      await upgradeRecords(services);
      return { address: address('stats'), merged };
    }
    checkFileSize(file.size);
    if (envelope) return keepOpened(services, decode(REPLAY, envelope), file.name, task);
  }
  if (OUR_LINK.test(head)) return { address: /https?:[^\s#]*(#\/\S*)/.exec(decodeText(bytes))![1] };
  const opened = openFile(bytes);
  switch (opened.kind) {
    case 'level':
      return { address: levelAddress(opened.level) };
    case 'board':
      return { address: boardEntry(opened.board, opened.start).address };
    case 'position':
      return { address: address('analyse', { position: writePosition(opened.position) }) };
    case 'replay':
      return keepOpened(services, recordingOf(opened), file.name, task);
  }
}

function recordingOf({
  board,
  turns,
  time,
  clicks,
  refused,
}: Extract<Opened, { kind: 'replay' }>): Recording {
  const setup = MINES_RULES.writeSetup({ ...fieldOf(board), mineCells: board.mineCells, freeFlags: true });
  const moves = writeTurns(MINES_RULES, turns);
  return { rules: MINES_RULES.id, setup, ...moves, time, clicks, refused, assisted: false };
}

/** An opened replay is stored, so that its address survives a reload, under an id that its content gives. */
async function keepOpened(
  { archive, clock }: Services,
  recording: Recording,
  name: string | undefined,
  task: Task,
): Promise<ImportedFile> {
  const rules = RULEBOOK[recording.rules];
  const played = await loadReplay(rules, recording, clock, task);
  const { game } = played.history;
  const summary: Summary = {
    id: fingerprint(writeJson(REPLAY, recording)),
    date: clock.now(),
    mode: rules.mode,
    label: { kind: 'file', name },
    kind: 'opened',
    again: false,
    won: game.status === 'won',
    score: rules.score(game.view(), recording.time),
  };
  const kept = { summary, recording };
  // A large replay would not fit the outbox, and the player has its file anyway.
  if (!(await archive.game(summary.id)) && !(await archive.file([kept]))) await archive.keep(kept);
  return { address: address('replay', { id: summary.id }), replay: { ...played, id: summary.id } };
}
