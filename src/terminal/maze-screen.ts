// What the terminal shows of a maze each turn.
import { type Cell, pointOf } from '../core/grid.ts';
import { wheelAt } from '../core/maze/cave/wheels.ts';
import { BONUSES, type Sign } from '../core/maze/level.ts';
import { stepsLeftInPeriod } from '../core/maze/step.ts';
import { type MazeView, isCovered, lookAhead, openDirections } from '../core/maze/view.ts';
import { coordinates } from '../play/text/figures.ts';
import { t } from '../systems/language.ts';
import { cellWidth, countStyle, drawGrid } from './drawing.ts';
import type { Style, Terminal } from './terminal.ts';

const PLAYER = '@';
const COVERED = '-';
const WHEEL = '~';
const VEIN_NAMES = 'abcdef';
const GAP = '   ';

const STYLES: Record<Sign | typeof PLAYER, Style> = {
  [PLAYER]: ['bgYellowBright', 'black'],
  '#': ['bgGray', 'whiteBright'],
  '.': ['dim'],
  B: ['dim'],
  E: ['bgGreenBright', 'black'],
  '!': ['bold', 'redBright'],
  R: ['bold', 'yellow'],
  F: ['bold', 'cyan'],
  H: ['bold', 'green'],
  T: ['bold', 'magentaBright'],
  G: ['bold', 'cyanBright'],
  L: ['bgYellow', 'black'],
};

export function drawMaze(terminal: Terminal, view: MazeView): string[] {
  // A count needs the third character, and a lantern's may need a fourth.
  const countWidth = view.cave?.lanterns.some(({ mines }) => mines > 9) ? 4 : 3;
  const width = view.rules.unseen ? countWidth : cellWidth(terminal, view);
  const strong = (text: string | number): string => terminal.paint(['bold'], String(text));
  const bag = BONUSES.map((bonus) =>
    terminal.paint(view.bag[bonus] > 0 ? STYLES[bonus] : ['dim'], `${bonus} ${view.bag[bonus]}`),
  );
  const figures = [
    t('terminal.maze.steps', { steps: strong(view.steps) }),
    t('terminal.maze.position', { position: strong(pointOf(view, view.position).join(',')) }),
    t('terminal.maze.bag', { bag: bag.join('  ') }),
  ];
  if (view.mines !== undefined) figures.push(t('terminal.maze.mines', { mines: strong(view.mines) }));
  else if (view.status === 'playing') {
    figures.push(t('terminal.maze.shuffleIn', { steps: strong(stepsLeftInPeriod(view.steps)) }));
  }
  if (view.signs.includes('G') || view.cave?.gems)
    figures.push(t('terminal.maze.gems', { gems: strong(view.cave!.gems) }));
  if (view.rules.wheels.length > 0 && view.status === 'playing')
    figures.push(t('terminal.maze.turnIn', { steps: strong(stepsLeftInPeriod(view.steps)) }));
  const veins = (view.cave?.veins ?? []).map(({ cells, mines }, index) =>
    t('terminal.maze.vein', {
      name: VEIN_NAMES[index],
      cells: cells.map((cell) => coordinates(view, cell)).join(' '),
      mines: strong(mines),
    }),
  );
  return [
    ...drawGrid(terminal, view, width, (cell) => drawCell(terminal, view, cell, width)),
    '',
    ...veins,
    figures.join(GAP),
  ];
}

/** The moves that lead somewhere, each with what it would meet. */
export function drawOpenMoves(terminal: Terminal, view: MazeView): string {
  const move = (key: string, meaning: string): string => `${terminal.paint(['bold'], key)} ${meaning}`;
  const moves = openDirections(view).map((direction) => {
    const ahead = lookAhead(view, direction);
    const way = t(`terminal.maze.directions.${direction}`);
    return move(
      direction,
      ahead === 'floor' || ahead === 'edge' ? way : `${way} (${t(`terminal.maze.ahead.${ahead}`)})`,
    );
  });
  if (view.rules.wheels.length > 0) moves.push(move('e', t('terminal.maze.wait')));
  if (view.bag.H + view.bag.T > 0) moves.push(move('+', t('terminal.maze.useBonus')));
  return t('terminal.maze.openMoves', { moves: moves.join(GAP) || t('terminal.maze.noMoves') });
}

/** In colour a wall is a block, and needs no sign. */
function drawCell(terminal: Terminal, view: MazeView, cell: Cell, width: number): string {
  const sign = cell === view.position ? PLAYER : view.signs[cell];
  const count = view.counts.get(cell) ?? view.cave?.lanterns.find((lantern) => lantern.cell === cell)?.mines;
  const vein = VEIN_NAMES[view.cave?.veins.findIndex(({ cells }) => cells.includes(cell)) ?? -1] ?? '';
  const fill = (text: string): string =>
    text.padEnd(view.cave ? width - 1 : 2).padStart(width, wheelAt(view, cell) ? WHEEL : ' ');
  if (sign === '.' && isCovered(view, cell)) return fill(COVERED + vein);
  if (terminal.hasColour && sign === '#')
    return terminal.paint(STYLES[sign], fill(count || view.rules.covered ? String(count) : ''));
  if (terminal.hasColour && sign === '.' && count !== undefined) {
    return terminal.paint(countStyle(count), fill(String(count)));
  }
  return terminal.paint(STYLES[sign], fill(`${sign}${count ?? vein}`));
}
