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
import { wheelAt } from '../../core/maze/cave/wheels.ts';
import { BONUSES } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { hopFrom } from '../../core/maze/preview/reachable.ts';
import { type Marks, NO_MARKS } from '../../core/maze/preview/walk.ts';
import { stepsLeftInPeriod } from '../../core/maze/step.ts';
import { type MazeView, isCovered, lookAt, mayHideMine } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { toBoard, toScreen } from '../../systems/upright.ts';
import type { CaveBoard } from '../pictures.ts';
import { coordinates, sentences } from '../text/figures.ts';
import { describeHop } from './path-words.ts';
import { isByWheel } from './turns.ts';

/** How far a look takes in items and landing places, in rows plus columns. */
const SIGHT = 4;

/** Said after every move. */
export function describeAround(view: MazeView, marks = NO_MARKS): string {
  const sides = DIRECTIONS.map((direction) => {
    const thing = describeCell(view, beside(view, view.position, toBoard(direction)), marks);
    return t('play.side', { direction: t(`play.direction.${direction}`), thing });
  });
  const count = view.counts.get(view.position);
  const before = view.cave?.beforeTurn;
  return sentences(
    before &&
      isByWheel(view) &&
      t('cave.beforeTurn', {
        count: before.counts.get(before.position),
        place: coordinates(view, before.position),
      }),
    t('play.maze.at', { place: coordinates(view, view.position), steps: view.steps }),
    wheelAt(view, view.position) && t('cave.riding'),
    count !== undefined && t('play.maze.minesAround', { count }),
    ...sides,
  );
}

/** Said on request: all that a glance at the board would give. */
export function describeSurroundings(view: MazeView, preview: boolean, marks = NO_MARKS): string {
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
    .map((cell) => `${describeCell(view, cell, marks)} ${describeOffset(view, cell)}`)
    .join('; ');
  const [lying, coming] = [near(view.items), preview ? near(view.coming) : ''];
  const hop = preview && view.rules.shuffles && describeHop(view, { hop: hopFrom(view) });
  const bag = BONUSES.map((bonus) => `${t(`play.thing.${bonus}`)} ${view.bag[bonus]}`);
  return sentences(
    describeAround(view, marks),
    counts && `${counts}.`,
    t('play.maze.exitAt', { offset: describeOffset(view, view.exit) }),
    lying && t('play.maze.near', { items: lying }),
    view.rules.covered
      ? t('descent.minesOnBoard', { count: view.mines })
      : t('play.maze.shuffleIn', { count: stepsLeftInPeriod(view.steps) }),
    view.cave && describeCave(view),
    coming && t('play.maze.landing', { items: coming }),
    hop
      ? t('play.way.ifYouStay', { what: hop })
      : coming && t('play.maze.hopRing', { offset: describeOffset(view, view.spare) }),
    t('play.maze.inBag', { items: bag.join(', ') }),
  );
}

export function describeCell(view: MazeView, cell: Cell | undefined, marks = NO_MARKS): string {
  if (cell === undefined) return t('play.thing.edge');
  let thing = withTwists(view, cell, describeFace(view, cell, marks));
  for (const lantern of view.cave?.lanterns ?? [])
    if (lantern.cells.includes(cell) && mayHideMine(view, cell))
      thing = t('cave.inLight', { thing, place: coordinates(view, lantern.cell) });
  return thing;
}

/** What is on a cell, with the wheel that it is on and the vein that it is in. */
export function withTwists(board: CaveBoard, cell: Cell, face: string): string {
  const thing = wheelAt(board, cell) ? t('cave.onWheel', { thing: face }) : face;
  const veins = board.cave?.veins ?? [];
  const vein = veins.findIndex(({ cells }) => cells.includes(cell));
  return vein < 0 ? thing : t('cave.inVein', { thing, ore: oreName(vein), mines: veins[vein].mines });
}

/** A vein is called by the shape of its ore. */
export function oreName(vein: number): string {
  return t(`cave.ores.${vein as 0}`);
}

function describeFace(view: MazeView, cell: Cell, { flags, ticks }: Marks): string {
  if (flags.has(cell)) return t('play.thing.flag');
  if (ticks.has(cell)) return t('cave.tickedThing');
  if (isCovered(view, cell) && view.signs[cell] === '.') return t('play.face.covered');
  const thing = t(`play.thing.${lookAt(view, cell)}`);
  const count = view.counts.get(cell) ?? view.cave?.lanterns.find((lantern) => lantern.cell === cell)?.mines;
  return count === undefined ? thing : t('play.maze.showing', { thing, count });
}

/** Where its gems, lanterns, veins and wheels are. */
function describeCave(view: MazeView): string {
  const { wheels } = view.rules;
  const things = view.signs.flatMap((sign, cell) =>
    sign === 'G' || sign === 'L' ? `${describeFace(view, cell, NO_MARKS)} ${describeOffset(view, cell)}` : [],
  );
  return sentences(
    things.length > 0 && `${things.join('; ')}.`,
    ...view.cave!.veins.map(({ cells, mines }, vein) =>
      t('cave.veinAt', {
        ore: oreName(vein),
        mines,
        cells: cells.map((cell) => coordinates(view, cell)).join('; '),
      }),
    ),
    ...wheels.map(({ top, left, side }) =>
      t('cave.wheelAt', { from: `${top},${left}`, to: `${top + side - 1},${left + side - 1}` }),
    ),
    wheels.length > 0 && t('cave.turnIn', { count: stepsLeftInPeriod(view.steps) }),
  );
}

export function describeStep(move: MazeMove): string {
  if (move.kind === 'step')
    return t('play.maze.move.step', { direction: t(`play.direction.${toScreen(move.direction)}`) });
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
    .map(([count, direction]) => `${count} ${t(`play.direction.${toScreen(direction)}`)}`);
  return told.join(' ') || t('play.here');
}
