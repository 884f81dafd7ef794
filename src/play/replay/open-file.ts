// Finds the screen for a file or a pasted text, by its content.
import { isOurs, parseEnvelope, decode, writeJson } from '../../core/formats/envelope.ts';
import { type Opened, checkFileSize, openFile } from '../../core/formats/open.ts';
import { REPLAY, type Recording, playThrough, writeTurns } from '../../core/formats/recording.ts';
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

/** Enough of a file's beginning to tell JSON or one of our links. */
const HEAD = 1024;

/** It may come with the lines that Share puts above it. Another program's board link may have its query after a `#/` too. */
const OUR_LINK = /^\s*(?:Mazesweeper · [^]*?\s)?https?:\/\/[^\s#]*#\/[a-z]+\b(?!\S*[?&][bm]=)/;

/**
 * Gives the address to go to, and what a backup brought. It throws a Problem before it stores anything.
 * A backup waits for `leave`, since a game on the screen would save itself over what was merged.
 */
export async function importFile(
  services: Services,
  file: Blob & { name?: string },
  leave: (address: string) => Promise<unknown>,
): Promise<{ address: string; merged?: Merged }> {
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
    if (envelope) return { address: await keepOpened(services, decode(REPLAY, envelope), file.name) };
  }
  if (OUR_LINK.test(head)) return { address: /https?:[^\s#]*(#\/\S*)/.exec(decodeText(bytes))![1] };
  return { address: await addressOf(services, openFile(bytes), file.name) };
}

function addressOf(services: Services, opened: Opened, name: string | undefined): string | Promise<string> {
  switch (opened.kind) {
    case 'level':
      return levelAddress(opened.level);
    case 'board':
      return boardEntry(opened.board, opened.start).address;
    case 'position':
      return address('analyse', { position: writePosition(opened.position) });
    case 'replay': {
      const { board, turns, time, clicks, refused } = opened;
      const setup = MINES_RULES.writeSetup({
        ...fieldOf(board),
        mineCells: board.mineCells,
        freeFlags: true,
      });
      const moves = writeTurns(MINES_RULES, turns);
      return keepOpened(
        services,
        { rules: MINES_RULES.id, setup, ...moves, time, clicks, refused, assisted: false },
        name,
      );
    }
  }
}

/** An opened replay is stored, so that its address survives a reload, under an id that its content gives. */
async function keepOpened(
  { archive, clock }: Services,
  recording: Recording,
  name: string | undefined,
): Promise<string> {
  const rules = RULEBOOK[recording.rules];
  const { game } = playThrough(rules, recording).history;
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
  return address('replay', { id: summary.id });
}
