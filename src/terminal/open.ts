// Opens any file that the browser opens: those of other programs, and our own replays.
import { isOurs, parseJson } from '../core/formats/envelope.ts';
import { type Opened, openFile } from '../core/formats/open.ts';
import { REPLAY, type Recording, playThrough } from '../core/formats/recording.ts';
import type { StartedBoard } from '../core/formats/foreign/tatham.ts';
import { cellAt } from '../core/grid.ts';
import { parseLevel } from '../core/maze/level.ts';
import { MINES_RULES } from '../core/minesweeper/rules.ts';
import { Problem } from '../core/problem.ts';
import { RULEBOOK } from '../core/rulebook.ts';
import type { Mode } from '../core/rules.ts';
import { decodeText } from '../core/text/utf8.ts';

/** A Descent is no single board, so its replay stays as it is. */
export type OpenedFile = Opened | { readonly kind: 'descent'; readonly recording: Recording };

export function openAny(bytes: Buffer, expected?: 'board'): OpenedFile {
  return isOurs(bytes.toString())
    ? openRecording(parseJson(REPLAY, decodeText(bytes)))
    : openFile(bytes, expected);
}

/** The board of a file that has one. A replay's starts where its player did. */
export function openBoard(bytes: Buffer): StartedBoard {
  const opened = openAny(bytes, 'board');
  if (opened.kind === 'board') return opened;
  if (opened.kind === 'descent') throw new Problem('descentReplay');
  if (opened.kind !== 'replay')
    throw new Problem(opened.kind === 'level' ? 'levelNotBoard' : 'positionNotBoard');
  const { board, turns } = opened;
  const first = turns.find(({ move }) => move.kind === 'reveal');
  const start = first && cellAt(board, first.move.at);
  return { board, start: start === undefined || board.mineCells.includes(start) ? undefined : start };
}

const OPENERS: Record<Mode, (recording: Recording) => OpenedFile> = {
  maze: ({ setup }) => ({ kind: 'level', level: parseLevel(setup) }),
  mines: openMines,
  descent: (recording) => ({ kind: 'descent', recording }),
};

function openRecording(recording: Recording): OpenedFile {
  return OPENERS[RULEBOOK[recording.rules].mode](recording);
}

function openMines(recording: Recording): Opened {
  const { setup, history } = playThrough(MINES_RULES, recording);
  const { rows, cols, mineCells } = setup;
  if (!mineCells) throw new Problem('brokenFile', { where: 'setup' });
  const { game, turns } = history;
  const { clicks, time } = recording;
  const outcome = game.status === 'playing' ? 'unfinished' : game.status;
  return {
    kind: 'replay',
    format: 'mazesweeper',
    board: { rows, cols, mineCells },
    turns,
    clicks,
    time,
    outcome,
  };
}
