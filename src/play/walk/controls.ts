import { type ReadonlySignal, batch } from '@preact/signals-core';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Point,
  beside,
  cellAt,
  contains,
  pointOf,
  slide,
} from '../../core/grid.ts';
import { wheelAt } from '../../core/maze/cave/wheels.ts';
import { type ShownCount, isCovered, mayHideMine } from '../../core/maze/view.ts';
import { previewPathTo } from '../../core/maze/preview/path.ts';
import { type Bonus, isBonus } from '../../core/maze/level.ts';
import { waitMove } from '../../core/maze/preview/reachable.ts';
import { stepsLeftInPeriod } from '../../core/maze/step.ts';
import { wasRefused } from '../../core/rules.ts';
import type { Action } from '../../systems/input/bindings.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { LEFT, MIDDLE, type PointerHandlers, RIGHT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import { coordinates, sentences } from '../text/figures.ts';
import type { Aim, Mark, MazePicture } from '../pictures.ts';
import { Aiming, isMark } from './aim.ts';
import { Halt } from './halt.ts';
import { describeChoice } from './narration.ts';
import { pictureOf } from './picture.ts';
import type { PlayedMaze } from './played-maze.ts';
import { describeCell, describeSurroundings } from './surroundings.ts';
import { AutoWalk, isClear } from './auto-walk.ts';
import { describeWay } from './path-words.ts';
import { countAt, describeTally } from './tally.ts';

/** The key that begins an aim also ends it. */
const AIM_KEYS: Record<Aim['purpose'], Action> = {
  walk: 'way',
  teleport: 'T',
  flag: 'suspect',
  tick: 'tick',
};

/** Turns keys, clicks and swipes into the maze's moves. */
export class MazeControls implements PointerHandlers {
  readonly aiming: Aiming;
  readonly picture: ReadonlySignal<MazePicture>;
  readonly #maze: PlayedMaze;
  readonly #autoWalk: AutoWalk;
  readonly #halt: Halt;

  constructor(maze: PlayedMaze, leaving: AbortSignal) {
    this.#maze = maze;
    this.#halt = new Halt(maze, leaving);
    this.#autoWalk = new AutoWalk(maze, this.#halt);
    this.aiming = new Aiming(maze);
    this.picture = pictureOf(maze, this.aiming);
    leaving.addEventListener('abort', () => this.#autoWalk.stop());
  }

  get needsAim(): boolean {
    return this.#maze.view.rules.unseen && !this.#maze.closed;
  }

  press(press: Press): void {
    const { action, held, shift, ticking } = press;
    const maze = this.#maze;
    const { view, announcer, marks } = maze;
    const aim = this.aiming.aim.value;
    this.#autoWalk.stop();
    if ((isDirection(action) || isBonus(action) || action === 'wait') && this.#halt.drops()) return;
    if (isDirection(action) && ticking && view.rules.covered) return this.#markBeside(action, 'tick', held);
    if (aim && isDirection(action)) return this.aimAt(slide(view, aim.cell, action));
    if (aim && action === 'confirm') return this.fireAt(pointOf(view, aim.cell));
    // One cursor sets both marks.
    if (aim?.purpose === 'flag' && (action === 'tick' || action === 'bonuses') && view.rules.covered)
      return maze.toggleMark(aim.cell, 'tick');
    if (aim?.purpose === 'tick' && action === 'suspect') return maze.toggleMark(aim.cell, 'flag');
    if (action === 'settle') return this.#settle();
    if (action === 'preview') return this.#togglePreview();
    if (action === 'look')
      return announcer.show(() => describeSurroundings(view, this.aiming.preview.value, marks.value));

    this.aiming.set(undefined);
    if (aim && (action === 'cancel' || action === AIM_KEYS[aim.purpose]))
      return announcer.show('play.maze.aimCancelled');
    if (isDirection(action)) return this.#step(action, held, shift);
    if (isBonus(action)) return this.#choose(action);
    if (action === 'wait') return this.#wait();
    if (action === 'onward') return this.#walkOnward(aim?.cell);
    if (action === 'way') return this.#beginAim('walk');
    if (view.rules.unseen && (action === 'suspect' || (action === 'confirm' && !maze.closed)))
      return this.#beginAim('flag');
    if (action === 'tick')
      return view.rules.covered ? this.#beginAim('tick') : announcer.show('cave.onlyBuried');
    if (action === 'suspect') return announcer.show('play.maze.nothingHidden');
    maze.command(press);
  }

  /** Flags a diagonal neighbour. */
  corner([down, across]: Point): boolean {
    const { view } = this.#maze;
    const [row, col] = pointOf(view, view.position);
    this.#autoWalk.stop();
    const point: Point = [row + down, col + across];
    if (view.rules.unseen && contains(view, point)) this.#mark(cellAt(view, point), 'flag');
    return view.rules.unseen;
  }

  aimAt(cell: Cell, purpose = this.aiming.cursor.value!.purpose): void {
    const { view, announcer, features } = this.#maze;
    const marks = this.#maze.marks.value;
    const count = countAt(view, marks, cell);
    this.aiming.set({ purpose, cell });
    const way = this.aiming.way.value;
    const tally = (): string | undefined => count && describeTally(view, marks, count);
    if (way) announcer.show(() => sentences(describeWay(view, way, features.value.shuffles), tally()));
    else if (count) announcer.show(() => sentences(tally()));
    else if (!isMark(purpose))
      announcer.show(purpose === 'walk' && cell !== view.position ? 'play.maze.noWay' : undefined);
    else if (!this.#maze.advice.value.lights) announcer.show();
    announcer.announce(() =>
      t('play.side', { direction: coordinates(view, cell), thing: describeCell(view, cell, marks) }),
    );
  }

  /** A refused target keeps the aim up, for another. */
  fireAt(to: Point | undefined): void {
    const maze = this.#maze;
    if (!to) return maze.announcer.show('play.maze.typeTarget');
    if (!contains(maze.view, to)) return maze.announcer.show('maze.refused.targetOff');
    const cell = cellAt(maze.view, to);
    this.aimAt(cell);
    const { purpose } = this.aiming.cursor.value!;
    const way = this.aiming.way.value;
    if (isMark(purpose)) return this.#mark(cell, purpose);
    if (this.#halt.drops(cell) || this.#stopsAtFlag(cell)) return;
    if (purpose === 'teleport') {
      if (!wasRefused(maze.play({ kind: 'teleport', to }))) this.aiming.set(undefined);
    } else if (way || cell === maze.view.position) {
      this.aiming.set(undefined);
      this.#autoWalk.walk(way?.moves ?? [], true);
    }
  }

  mouse(cell: Cell | undefined, buttons: number, before: number, shift = false): void {
    this.aiming.point(cell);
    if (cell === undefined) return;
    const isClick = before === LEFT && buttons === 0;
    const ticks = (isClick && shift) || (before === 0 && buttons === MIDDLE);
    if (ticks && this.#maze.view.rules.covered) this.#mark(cell, 'tick');
    else if (isClick) this.tap(cell);
    if (before === 0 && buttons === RIGHT) this.hold(cell);
  }

  tap(cell: Cell): void {
    const { view, announcer, marks, closed } = this.#maze;
    const aim = this.aiming.aim.value;
    this.#autoWalk.stop();
    if (this.#halt.drops()) return;
    // A finger has no hover, so its first tap shows the way and its second takes it.
    if (aim?.purpose === 'walk' && aim.cell !== cell) return this.aimAt(cell);
    if (aim) return this.fireAt(pointOf(view, cell));
    this.aiming.set(undefined);
    const direction = DIRECTIONS.find((side) => beside(view, view.position, side) === cell);
    const count = countAt(view, marks.value, cell);
    // Where a tap cannot lead, it points.
    const isOutOfWalk =
      cell === view.position ||
      view.signs[cell] === 'L' ||
      (view.signs[cell] === '#' && !(direction && view.bag.R));
    if (count && isOutOfWalk) return this.pointAt(count);
    if (direction) return this.#step(direction);
    if (closed) return announcer.show(closed);
    if (cell === view.position || this.#isMoving(cell) || this.#halt.drops(cell) || this.#stopsAtFlag(cell))
      return;
    const way = previewPathTo(view, cell, {
      preview: this.aiming.preview.value,
      marks: marks.value,
    });
    if (way) this.#autoWalk.walk(way.moves, false);
    else if (count) this.pointAt(count);
    else announcer.show(view.rules.covered ? 'descent.noWay' : 'play.maze.noWay');
  }

  /** Lights a count's cells, and says what it lacks. */
  pointAt(count: ShownCount): void {
    const { view, marks, announcer } = this.#maze;
    this.aiming.pick(count);
    announcer.show(() => describeTally(view, marks.peek(), count));
  }

  hold(cell: Cell): void {
    const maze = this.#maze;
    this.#autoWalk.stop();
    if (maze.view.rules.unseen) this.#mark(cell, 'flag');
    else if (!maze.closed) this.aimAt(cell, this.aiming.cursor.value?.purpose ?? 'walk');
  }

  swipe(direction: Direction): void {
    const { view, announcer, closed } = this.#maze;
    const ahead = beside(view, view.position, direction);
    if (this.#halt.drops()) return;
    const isDoubtful =
      ahead !== undefined &&
      isCovered(view, ahead) &&
      !this.#maze.marks.value.ticks.has(ahead) &&
      !closed &&
      !this.aiming.aim.value;
    if (isDoubtful) announcer.show('descent.swipeStops');
    else this.press({ action: direction });
  }

  /** Only a fresh press may cost a bump, an R or an explosion. */
  #step(direction: Direction, held = false, shift = false): void {
    const maze = this.#maze;
    const ahead = beside(maze.view, maze.view.position, direction);
    if (shift && maze.view.rules.unseen && ahead !== undefined)
      return this.#markBeside(direction, 'flag', held);
    if (!held) this.#halt.endsHeldKey = false;
    if (held && (shift || this.#halt.endsHeldKey || !isClear(maze, direction))) return;
    if (ahead === undefined || !(this.#halt.drops(ahead) || this.#stopsAtFlag(ahead)))
      maze.play({ kind: 'step', direction });
  }

  #markBeside(direction: Direction, mark: Mark, held = false): void {
    const { view } = this.#maze;
    const cell = beside(view, view.position, direction);
    this.aiming.set(undefined);
    const isCarried = this.#halt.turnLeft > 0 && wheelAt(view, view.position);
    if (!held && !isCarried && cell !== undefined) this.#mark(cell, mark);
  }

  #mark(cell: Cell, mark: Mark): void {
    const maze = this.#maze;
    this.#autoWalk.stop();
    if (this.#isMoving(cell)) return;
    maze.toggleMark(cell, mark);
    this.aiming.pick(mayHideMine(maze.view, cell) ? undefined : countAt(maze.view, maze.marks.value, cell));
  }

  /** The count that is pointed at, or else the one under the mole. */
  #settle(): void {
    const maze = this.#maze;
    const { view, marks, closed, announcer } = maze;
    const count = this.aiming.count.value ?? countAt(view, marks.value, view.position);
    if (count) maze.settle(count);
    else announcer.show(closed ?? 'cave.nothingToSettle');
  }

  /** To the tick that the cursor is on, or else to the nearest tick, gem or cell that a hint has proven. */
  #walkOnward(aimed: Cell | undefined): void {
    const { view, marks, advice, announcer, closed } = this.#maze;
    if (closed || !view.rules.covered) return announcer.show(closed ?? 'cave.onlyBuried');
    if (this.#halt.turnLeft > 0) return;
    const { ticks } = marks.value;
    const isGoal = (cell: Cell): boolean =>
      view.signs[cell] === 'G' ||
      (isCovered(view, cell) && (ticks.has(cell) || advice.value.lights?.get(cell) === 'is-safe'));
    const goals = aimed !== undefined && ticks.has(aimed) ? [aimed] : [...view.signs.keys()].filter(isGoal);
    const ways = goals.flatMap(
      (cell) => previewPathTo(view, cell, { preview: false, marks: marks.value }) ?? [],
    );
    const [nearest] = ways.sort((a, b) => a.moves.length - b.moves.length);
    if (nearest) this.#autoWalk.walk(nearest.moves, false);
    else announcer.show('descent.noTickInReach');
  }

  /** While a wheel is seen to turn, the tile that shows on one of its cells is not the one that is there. */
  #isMoving(cell: Cell): boolean {
    return this.#halt.turnLeft > 0 && wheelAt(this.#maze.view, cell) !== undefined;
  }

  /** Nothing walks onto a flag among buried mines. */
  #stopsAtFlag(cell: Cell): boolean {
    const { view, marks, announcer, closed } = this.#maze;
    const stops = view.rules.covered && !closed && marks.value.flags.has(cell);
    if (stops) announcer.show('descent.flagStops');
    return stops;
  }

  #wait(): void {
    const maze = this.#maze;
    const wait = waitMove(maze.view);
    if (maze.closed) maze.announcer.show(maze.closed);
    else if (maze.view.rules.wheels.length > 0) this.#waitForTurn();
    else if (!maze.features.value.shuffles) maze.announcer.show('play.maze.cannotWait.nothingMoves');
    else if (wait.kind === 'bump') maze.play(wait.move);
    else if (wait.reason !== 'over') maze.announcer.show(`play.maze.cannotWait.${wait.reason}`);
  }

  /** Each turn is seen out before the next, since what it shows is evidence. */
  #waitForTurn(): void {
    const maze = this.#maze;
    if (this.#halt.turnLeft > 0) return;
    batch(() => {
      for (let left = stepsLeftInPeriod(maze.view.steps); left > 0; left--) maze.play({ kind: 'wait' });
    });
  }

  #choose(bonus: Bonus): void {
    const maze = this.#maze;
    const { view, closed } = maze;
    const answer = (): string => closed?.() ?? describeChoice(bonus, view) ?? '';
    // The rules would spend it, and it is worth that only where it can bring a shuffle or a turn.
    const isWasted =
      bonus === 'H' && view.steps === 0 && !maze.features.value.shuffles && view.rules.wheels.length === 0;
    if (answer()) maze.announcer.show(answer);
    else if (isWasted) maze.announcer.show('maze.nothingToRefund');
    else if (bonus === 'H') maze.play({ kind: 'h' });
    else this.#beginAim('teleport');
  }

  #beginAim(purpose: Aim['purpose']): void {
    const { view, announcer, closed } = this.#maze;
    if (closed) return announcer.show(closed);
    this.aiming.set({ purpose, cell: view.position });
    if (purpose === 'tick') return announcer.show('cave.aimTick');
    announcer.show(
      view.rules.covered && purpose === 'teleport' ? 'descent.aimLeap' : `play.maze.aim.${purpose}`,
    );
  }

  #togglePreview(): void {
    if (!this.#maze.features.value.shuffles) return this.#maze.announcer.show('play.maze.noPreview');
    const preview = !this.aiming.preview.value;
    this.#maze.services.settings.change({ preview });
    this.#maze.announcer.show(`play.maze.${preview ? 'previewOn' : 'previewOff'}`);
  }
}
