import { writeBoardLink } from '../core/formats/foreign/board-link.ts';
import { writeMbf } from '../core/formats/foreign/mbf.ts';
import { type StartedBoard, writeTatham } from '../core/formats/foreign/tatham.ts';
import { writeBoard } from '../core/minesweeper/notation.ts';
import { t } from '../systems/language.ts';
import { withFile } from './input.ts';
import { openBoard } from './open.ts';
import type { Conversion } from './options.ts';
import { Failure, type Terminal } from './terminal.ts';

const WRITERS: Record<Conversion, (started: StartedBoard) => string | Uint8Array> = {
  board: ({ board }) => writeBoard(board),
  mbf: ({ board }) => writeMbf(board),
  tatham: writeTatham,
  link: ({ board }) => writeBoardLink(board),
};

export async function convert(terminal: Terminal, file: string, { to }: { to: Conversion }): Promise<void> {
  const { stdout } = terminal.streams;
  if (to === 'mbf' && stdout.isTTY) throw new Failure(t('terminal.usage.binary'));
  const written = WRITERS[to](await withFile(terminal, file, openBoard));
  if (typeof written === 'string') terminal.print(written);
  else stdout.write(written);
}
