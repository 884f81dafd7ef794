// The maze in words, for a player who does not see it.
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  beside,
  distance,
  neighbours,
  pointOf,
} from '../../core/grid.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { hopFrom } from '../../core/maze/preview/reachable.ts';
import { stepsLeftInPeriod } from '../../core/maze/step.ts';
import { type MazeView, isCovered, lookAt } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { coordinates, sentences } from '../text/figures.ts';
import { describeHop } from './path-words.ts';

/** How far a look takes in items and landing places, in rows plus columns. */
const SIGHT = 4;

/** Said after every move. */
export function describeAround(view: MazeView, flags?: ReadonlySet<Cell>): string {
  const sides = DIRECTIONS.map((direction) => {
    const thing = describeCell(view, beside(view, view.position, direction), flags);
    return t('play.side', { direction: t(`play.direction.${direction}`), thing });
  });
  const count = view.counts.get(view.position);
  return sentences(
    t('play.maze.at', { place: coordinates(view, view.position), steps: view.steps }),
    count !== undefined && t('play.maze.minesAround', { count }),
    ...sides,
  );
}

/** Said on request: all that a glance at the board would give. */
export function describeSurroundings(view: MazeView, preview: boolean, flags?: ReadonlySet<Cell>): string {
  const near = (items: MazeView['items']): string =>
    items
      .filter(({ cell }) => distance(view, cell, view.position) <= SIGHT)
      .map(
        ({ sign, cell }) =>
          `${t(`play.thing.${sign === '!' ? 'mine' : sign}`)} ${describeOffset(view, cell)}`,
      )
      .join('; ');
  const counts = neighbours(view, view.position)
    .filter(
      (cell) => (view.rules.covered || view.counts.has(cell)) && distance(view, cell, view.position) === 2,
    )
    .map((cell) => `${describeCell(view, cell, flags)} ${describeOffset(view, cell)}`)
    .join('; ');
  const [lying, coming] = [near(view.items), preview ? near(view.coming) : ''];
  const hop = preview && view.rules.shuffles && describeHop(view, { hop: hopFrom(view) });
  const bag = Object.entries(view.bag).map(([bonus, count]) => `${bonus} ${count}`);
  return sentences(
    describeAround(view, flags),
    counts && `${counts}.`,
    t('play.maze.exitAt', { offset: describeOffset(view, view.exit) }),
    lying && t('play.maze.near', { items: lying }),
    view.rules.covered
      ? t('descent.minesOnBoard', { count: view.mines })
      : t('play.maze.shuffleIn', { count: stepsLeftInPeriod(view.steps) }),
    coming && t('play.maze.landing', { items: coming }),
    hop && t('play.way.ifYouStay', { what: hop }),
    t('play.maze.inBag', { items: bag.join(', ') }),
  );
}

export function describeCell(view: MazeView, cell: Cell | undefined, flags?: ReadonlySet<Cell>): string {
  const thing = t(`play.thing.${cell !== undefined && flags?.has(cell) ? 'flag' : lookAt(view, cell)}`);
  const count = cell === undefined ? undefined : view.counts.get(cell);
  if (cell !== undefined && isCovered(view, cell) && !flags?.has(cell) && view.signs[cell] === '.')
    return t('play.face.covered');
  return count === undefined ? thing : t('play.maze.showing', { thing, count });
}

export function describeStep(move: MazeMove): string {
  if (move.kind === 'step')
    return t('play.maze.move.step', { direction: t(`play.direction.${move.direction}`) });
  return t(`play.maze.move.${move.kind}`, { place: move.kind === 'teleport' && move.to.join(',') });
}

function describeOffset(view: MazeView, cell: Cell): string {
  const [from, to] = [pointOf(view, view.position), pointOf(view, cell)];
  const legs: [number, Direction][] = [
    [from[0] - to[0], 'w'],
    [to[0] - from[0], 's'],
    [from[1] - to[1], 'a'],
    [to[1] - from[1], 'd'],
  ];
  const told = legs
    .filter(([count]) => count > 0)
    .map(([count, direction]) => `${count} ${t(`play.direction.${direction}`)}`);
  return told.join(' ') || t('play.here');
}
