import { writeMbf } from '../core/formats/mbf.ts';
import { writeTatham } from '../core/formats/tatham.ts';
import { writeBoard } from '../core/minesweeper/board.ts';
import { t } from '../systems/language.ts';
import { withFile } from './input.ts';
import { openBoard } from './open.ts';
import { parseChoice } from '../core/parse.ts';

import { Failure, type Terminal } from './terminal.ts';

export async function convert(terminal: Terminal, file: string, { to }: { to: string }): Promise<void> {
  const { stdout } = terminal.streams;
  const format = parseChoice('--to', to, ['board', 'mbf', 'tatham']);
  if (format === 'mbf' && stdout.isTTY) throw new Failure(t('terminal.usage.binary'));
  const started = await withFile(terminal, file, openBoard);
  if (format === 'mbf') stdout.write(writeMbf(started.board));
  else terminal.print(format === 'tatham' ? writeTatham(started) : writeBoard(started.board));
}
