// Finds the screen for a file or a pasted text, by its content.
import { claims, parseJson, writeJson } from '../core/formats/envelope.ts';
import { MAX_FILE, type Opened, openFile } from '../core/formats/open.ts';
import { REPLAY, type Recording, readTurns, writeTurns } from '../core/formats/recording.ts';
import { History } from '../core/history.ts';
import { MAZE_RULES } from '../core/maze/rules.ts';
import { fieldOf } from '../core/minesweeper/board.ts';
import { writePosition } from '../core/minesweeper/position.ts';
import { MINES_RULES } from '../core/minesweeper/rules.ts';
import { Problem } from '../core/problem.ts';
import { address } from '../systems/address.ts';
import { fingerprint } from '../systems/ids.ts';
import { levelAddress } from './maze/entry.ts';
import { boardEntry, labelOf } from './minesweeper/entry.ts';
import { type Summary, keepGames, keptGame } from '../systems/storage/archive.ts';
import { BACKUP, MAX_BACKUP, mergeBackup } from '../systems/storage/backup.ts';

/** Enough of a file's beginning to hold the name of one of our formats. */
const HEAD = 256;

/** Returns the address to go to. It throws a Problem before it stores anything. */
export async function addressOfFile(file: Blob): Promise<string> {
  const head = await file.slice(0, HEAD).text();
  const isBackup = claims(BACKUP, head);
  const limit = isBackup ? MAX_BACKUP : MAX_FILE;
  if (file.size > limit) throw new Problem('fileTooBig', { max: limit / 1_000_000 });
  if (isBackup) return address('stats', { merged: await mergeBackup(parseJson(BACKUP, await file.text())) });
  if (claims(REPLAY, head)) return keepOpened(parseJson(REPLAY, await file.text()));
  const link =
    /^\s*https?:\/\/\S*?(#\/(maze|mines|replay|analyse)\b.*)/.exec(head) && /#\/\S*/.exec(await file.text());
  return link?.[0] ?? addressOf(openFile(new Uint8Array(await file.arrayBuffer())));
}

function addressOf(opened: Opened): string | Promise<string> {
  switch (opened.kind) {
    case 'level':
      return levelAddress(opened.level);
    case 'board':
      return boardEntry(opened.board, opened.start).address;
    case 'position':
      return address('analyse', { position: writePosition(opened.position) });
    case 'replay': {
      const { board, turns, time, clicks } = opened;
      const setup = MINES_RULES.writeSetup({
        ...fieldOf(board),
        mineCells: board.mineCells,
        freeFlags: true,
      });
      return keepOpened({
        rules: MINES_RULES.id,
        setup,
        ...writeTurns(MINES_RULES, turns),
        time,
        clicks,
        assisted: false,
      });
    }
  }
}

/** An opened replay is stored, so that its address survives a reload, under an id that its content gives. */
async function keepOpened(recording: Recording): Promise<string> {
  const id = fingerprint(writeJson(REPLAY, recording));
  const summary: Summary = { id, date: Date.now(), kind: 'opened', again: false, ...outcomeOf(recording) };
  if (!(await keptGame(id))) await keepGames([{ summary, recording }]);
  return address('replay', { id });
}

function outcomeOf(recording: Recording): Pick<Summary, 'mode' | 'label' | 'won' | 'score'> {
  if (recording.rules === MAZE_RULES.id) {
    const setup = MAZE_RULES.parseSetup(recording.setup);
    const { status, steps } = new History(
      MAZE_RULES.start(setup),
      readTurns(MAZE_RULES, recording),
    ).game.view();
    return {
      mode: 'maze',
      label: { kind: 'maze', name: setup.level.name },
      won: status === 'won',
      score: steps,
    };
  }
  const setup = MINES_RULES.parseSetup(recording.setup);
  const { status } = new History(MINES_RULES.start(setup), readTurns(MINES_RULES, recording)).game;
  return { mode: 'mines', label: labelOf(setup), won: status === 'won', score: recording.time };
}
