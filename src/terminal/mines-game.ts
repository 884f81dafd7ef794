import { MAX_SIDE, type Point, type Size, cellAt, pointOf } from '../core/grid.ts';
import { MineSweeper, layQuarter } from '../core/minesweeper/text-game.ts';
import { randomSeed } from '../library/arguments.ts';
import { t } from '../systems/language.ts';
import { cellWidth, countStyle, drawGrid } from './drawing.ts';
import { withFile } from './input.ts';
import { openBoard } from './open.ts';
import { type Prompt, converse } from './prompt.ts';
import { Failure, type Style, type Terminal } from './terminal.ts';

export async function playMines(
  terminal: Terminal,
  file: string | undefined,
  { rows, cols, seed = randomSeed() }: { rows?: number; cols?: number; seed?: number },
): Promise<void> {
  if (file !== undefined) {
    if ((rows ?? cols) !== undefined) throw new Failure(t('terminal.usage.boardOrSize'));
    const { board, start } = await withFile(terminal, file, openBoard);
    if (start !== undefined)
      terminal.print(t('terminal.mines.start', { cell: pointOf(board, start).join(',') }));
    return converse(terminal, (prompt) => play(terminal, prompt, new MineSweeper(board)));
  }
  if ((rows === undefined) !== (cols === undefined)) throw new Failure(t('terminal.usage.bothSides'));
  return converse(terminal, async (prompt) => {
    const size = rows === undefined || cols === undefined ? await askSize(terminal, prompt) : { rows, cols };
    const game = new MineSweeper(layQuarter(size, seed));
    terminal.print(`${terminal.paint(['bold'], t('terminal.mines.name'))}, ${t('terminal.seed', { seed })}`);
    await play(terminal, prompt, game);
  });
}

async function askSize(terminal: Terminal, prompt: Prompt): Promise<Size> {
  for (;;) {
    const sides = await prompt.pair([t('terminal.mines.askRows'), t('terminal.mines.askCols')]);
    if (!sides) continue;
    const [rows, cols] = sides;
    if (sides.every((side) => side >= 1 && side <= MAX_SIDE)) return { rows, cols };
    terminal.print(t('problems.badSize', { rows, cols, max: MAX_SIDE }));
  }
}

async function play(terminal: Terminal, prompt: Prompt, game: MineSweeper): Promise<void> {
  const { rows, cols, mines } = game;
  terminal.print(
    t('terminal.mines.rules', { rows, cols, count: mines }),
    '',
    ...drawMines(terminal, game),
    '',
  );
  while (game.status === 'playing') {
    const point = await prompt.pair([t('terminal.mines.askPick'), t('terminal.askCol')]);
    if (!point) continue;
    const result = game.pick(...point);
    if (result.kind !== 'refused') terminal.print('', ...drawMines(terminal, game, point), '');
    else if (result.reason !== 'over')
      terminal.print(t(`terminal.mines.${result.reason}`, { lastRow: rows - 1, lastCol: cols - 1 }));
  }
  const style: Style = game.status === 'won' ? ['bold', 'green'] : ['bold', 'red'];
  terminal.print(terminal.paint(style, t(`terminal.mines.${game.status}`)));
}

function drawMines(terminal: Terminal, game: MineSweeper, lastPick?: Point): string[] {
  const signs = game.grid.join('');
  const width = cellWidth(terminal, game);
  const picked = lastPick && cellAt(game, lastPick);
  return drawGrid(terminal, game, width, (cell) => {
    const sign = signs[cell];
    const style: Style = sign === '-' ? [] : sign === '*' ? ['bold', 'redBright'] : countStyle(Number(sign));
    return terminal.paint(cell === picked ? [...style, 'inverse'] : style, `${sign} `.padStart(width));
  });
}
