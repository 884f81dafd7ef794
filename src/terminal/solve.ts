import { openFile } from '../core/formats/open.ts';
import { type Cell, pointOf } from '../core/grid.ts';
import { clamp } from '../core/math.ts';
import type { Position } from '../core/minesweeper/position.ts';
import { bestCell } from '../core/minesweeper/solver/best-move.ts';
import { Problem } from '../core/problem.ts';
import { probabilitiesOf } from '../library/minesweeper.ts';
import { t } from '../systems/language.ts';
import { countStyle, drawGrid } from './drawing.ts';
import { about, withFile } from './input.ts';
import type { Style, Terminal } from './terminal.ts';

const WIDTH = 5;

export async function solve(terminal: Terminal, file: string, { json }: { json?: boolean }): Promise<void> {
  const position = await withFile(terminal, file, openPosition);
  const { probabilities, exact } = about(file, () => probabilitiesOf(position));
  const chances = probabilities.flat();
  const isCleared = chances.every((chance) => chance === null || chance === 1);
  const best = isCleared ? undefined : about(file, () => bestCell(position));
  if (json)
    return terminal.printJson({
      probabilities,
      best: best === undefined ? null : pointOf(position, best),
      exact,
    });

  const draw = (cell: Cell): string => {
    const chance = chances[cell];
    const count = position.faces[cell];
    if (chance === null) return terminal.paint(countStyle(count), `${count} `.padStart(WIDTH));
    const style: Style = chance === 0 ? ['green'] : chance === 1 ? ['red'] : ['yellow'];
    return terminal.paint(
      cell === best ? [...style, 'inverse'] : style,
      `${percent(chance, 0)}%`.padStart(WIDTH),
    );
  };
  terminal.print(...drawGrid(terminal, position, WIDTH, draw), '');
  if (!exact) terminal.print(t('terminal.solve.estimate'));
  if (best === undefined) return terminal.print(t('terminal.solve.cleared'));
  const risk = chances[best]!;
  const values = { cell: pointOf(position, best).join(','), percent: percent(risk, 1) };
  terminal.print(t(risk === 0 ? 'terminal.solve.safe' : 'terminal.solve.guess', values));
}

function openPosition(bytes: Uint8Array): Position {
  const opened = openFile(bytes, 'position');
  if (opened.kind === 'position') return opened.position;
  throw new Problem(opened.kind === 'level' ? 'levelNotPosition' : 'boardNotPosition');
}

/** 0 and 100 are kept for what is certain. */
function percent(chance: number, decimals: number): number {
  const scale = 10 ** decimals;
  const rounded = Math.round(chance * 100 * scale);
  return (chance === 0 || chance === 1 ? rounded : clamp(rounded, 1, 100 * scale - 1)) / scale;
}
