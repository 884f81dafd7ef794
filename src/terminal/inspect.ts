import { pointOf } from '../core/grid.ts';
import { fieldOf, mineMap } from '../core/minesweeper/board.ts';
import { bbbv } from '../core/minesweeper/stats/bbbv.ts';
import { zini } from '../core/minesweeper/stats/zini.ts';
import { t } from '../systems/language.ts';
import type { TextKey } from '../systems/text-keys.ts';
import { factsOfDescent } from './descent.ts';
import { cellWidth, drawGrid } from './drawing.ts';
import { withFile } from './input.ts';
import { type OpenedFile, openAny } from './open.ts';
import type { Terminal } from './terminal.ts';

export async function inspect(terminal: Terminal, file: string, { json }: { json?: boolean }): Promise<void> {
  const { opened, facts } = await withFile(terminal, file, (bytes) => {
    const any = openAny(bytes);
    return { opened: any, facts: factsOf(any) };
  });
  if (json) return terminal.printJson(facts);

  const lines = Object.entries(facts)
    .filter(([key, value]) => key !== 'mineCells' && value !== undefined)
    .map(([key, value]) => ({
      label: `${t(`terminal.inspect.${key}` as TextKey)}:`,
      value: key === 'outcome' ? t(`terminal.inspect.outcomes.${value}` as TextKey) : String(value),
    }));
  const labelWidth = Math.max(...lines.map(({ label }) => label.length));
  terminal.print(
    ...lines.map(({ label, value }) => `${label.padEnd(labelWidth)} ${terminal.paint(['bold'], value)}`),
  );
  if (!('board' in opened)) return;

  const mines = mineMap(opened.board);
  const width = cellWidth(terminal, opened.board);
  const [floor, mine] = [
    terminal.paint(['dim'], '. '.padStart(width)),
    terminal.paint(['bold', 'redBright'], '* '.padStart(width)),
  ];
  terminal.print('', ...drawGrid(terminal, opened.board, width, (cell) => (mines[cell] ? mine : floor)));
}

function factsOf(opened: OpenedFile): Record<string, string | number | unknown[] | undefined> {
  if (opened.kind === 'descent') return factsOfDescent(opened.recording);
  if (opened.kind === 'level') {
    const { name, rows, cols, seed, rules, signs } = opened.level;
    return {
      format: 'level',
      name,
      rows,
      cols,
      mines: signs.split('!').length - 1,
      seed,
      teleport: rules.teleport,
    };
  }
  if (opened.kind === 'position') {
    const { rows, cols, mines } = opened.position;
    return { format: opened.format, rows, cols, mines };
  }
  const { format, board } = opened;
  const mineCells = board.mineCells.map((cell) => pointOf(board, cell));
  const facts = { format, ...fieldOf(board), mineCells, bbbv: bbbv(board), zini: zini(board) };
  if (opened.kind === 'replay') {
    return { ...facts, seconds: opened.time / 1000, outcome: opened.outcome, clicks: opened.clicks };
  }
  return { ...facts, start: opened.start === undefined ? undefined : pointOf(board, opened.start) };
}
