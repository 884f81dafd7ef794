import type { DescentEvent } from '../core/descent/rules.ts';
import { type Cell, type Direction, OFFSETS, type Point, beside, cellAt } from '../core/grid.ts';
import { cellsNearWheels, turned } from '../core/maze/cave/wheels.ts';
import { hopFrom } from '../core/maze/preview/reachable.ts';
import { NO_MARKS } from '../core/maze/preview/walk.ts';
import { PERIOD, stepsLeftInPeriod } from '../core/maze/step.ts';
import { type MazeView, canTeleportTo, isCovered } from '../core/maze/view.ts';
import type { MazePicture } from '../play/pictures.ts';
import { TURN_MS, pauseBeforeTurn } from '../play/walk/turns.ts';
import { toScreen } from '../systems/upright.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, type Painter, sprite } from './brush.ts';
import { paintBeams, paintLanterns, paintRim, paintVeinCounts, paintVeins } from './maze/cave.ts';
import { CORNER, DrawnGround, paintBadge } from './maze/ground.ts';
import { type ItemMotion, paintItems, paintLandings } from './maze/items.ts';
import { paintBlast, paintCounted, paintLack, paintLights } from './maze/lights.ts';
import { eachCellInSight, sightOf, within } from './maze/sight.ts';
import { TurnAnimation, pictureBeforeTurn } from './maze/turn.ts';
import { paintHop, paintWay } from './maze/way.ts';
import { WonRoute } from './maze/won-route.ts';
import type { Ripple } from './ripple.ts';
import { CAVE_TILES } from './tiles/cave.ts';
import { MAZE_TILES, MOLE, SIGN_SHADES, arrowTile, coveredTile, refundTile } from './tiles/maze.ts';
import { BREAKABLE, IN_RANGE, REACHABLE, ROUTE_TILES } from './tiles/route.ts';
import type { Tile } from './tiles/sheets.ts';

const STEP_MS = 95;
const SHUFFLE_MS = 340;
const TREMBLE_MS = 300;
/** What is left of a turn once the next move has been made. */
const OVERTAKEN_MS = 200;
const ROUTE_MS = 900;
/** The opacity that leaves them readable. */
const ROUTE_OVER_COUNTS = 0.35;

export class MazeScene extends BoardScene<MazePicture> {
  protected readonly tiles = [...MAZE_TILES, ...CAVE_TILES, ...ROUTE_TILES];

  readonly #mole = sprite(MOLE.s, this.pointOf(this.picture.view.position));
  readonly #ghost = sprite(MOLE.s, this.pointOf(this.picture.ghost ?? 0));
  /** On the screen. */
  #facing: Direction = 's';
  readonly #motion: ItemMotion = { flight: { progress: 1, from: [] }, tremble: { progress: 1 } };
  #route = this.#routeOf(this.picture, 1);
  #ripple: Ripple | undefined;
  #turn: TurnAnimation | undefined;
  #lastGround: DrawnGround | undefined;

  /** The latest picture or, until its turn has been shown, the one before that turn. */
  get #shown(): MazePicture {
    return this.#turn?.before ?? this.picture;
  }

  get #ground(): DrawnGround {
    const { view, marks = NO_MARKS } = this.#shown;
    if (this.#lastGround?.view !== view || this.#lastGround.marks !== marks)
      this.#lastGround = new DrawnGround(view, marks);
    return this.#lastGround;
  }

  get #stepMs(): number {
    return Math.min(STEP_MS, this.pace.roomForStep(performance.now()));
  }

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    const { view, aim, reachable } = this.#shown;
    const ground = this.#ground;
    if (this.#turn?.isUnderWay && ground.riding.has(cell)) {
      brush.tile('pit', row, col);
      return this.#turn.carry(brush, 'ground').tile(ground.floorAt(cell), row, col);
    }
    brush.tile(ground.floorAt(cell), row, col);
    const cover = this.#ripple?.coverAt(cell);
    if (cover) brush.tile(coveredTile(view, cell), row, col, cover);
    if (aim?.purpose !== 'teleport' && reachable?.onFoot.has(cell))
      brush.tile(view.signs[cell] === '#' ? BREAKABLE : REACHABLE, row, col);
    if (aim?.purpose !== 'teleport' && reachable?.byTeleport.has(cell)) brush.tile(IN_RANGE, row, col);
  }

  protected paintOver(canvas: Brush): void {
    const picture = this.#shown;
    const { view, aim, way, reachable, preview, lights, marks = NO_MARKS } = picture;
    const brush = this.#turn?.isUnderWay ? this.#turn.carry(canvas, 'things') : canvas;
    if (!this.viewport.distant) {
      const inSight = sightOf(this.viewport);
      this.#paintBoard(within(inSight, canvas), within(inSight, brush));
      paintItems(brush, picture, this.#motion, inSight);
      if (view.rules.covered) this.#ground.paintBadges(brush, inSight);
      if (preview && reachable) paintLandings(brush, picture, this.#motion, inSight);
      if (way) paintWay(brush, picture, way, inSight);
      this.#route?.paint(brush, inSight, view.rules.covered ? ROUTE_OVER_COUNTS : 1);
    }
    for (const cell of marks.ticks) if (view.signs[cell] === '.') brush.tile('ticked', ...this.pointOf(cell));
    paintLights(brush, picture);
    // The mines that an ending shows take the flags' place.
    if (view.status === 'playing' || !view.rules.covered)
      for (const cell of marks.flags) brush.tile('flag', ...this.pointOf(cell));

    if (picture.ghost !== undefined) this.#paintGhost(brush);
    const mole = this.#mole;
    if (canvas.atlas.theme === 'dark') brush.sprite(sprite('glow', [mole.row, mole.col], { scale: 3.5 }));
    brush.sprite({ ...mole, tile: view.status === 'playing' ? MOLE[this.#facing] : `mole-${view.status}` });
    if (lights?.get(view.position) === 'clue') brush.tile('clue', mole.row, mole.col);
    if (!this.viewport.distant) paintVeinCounts(brush, this.#ground);
    const count = view.counts.get(view.position);
    if (count !== undefined && view.status !== 'won') paintBadge(brush, count, [mole.row, mole.col]);
    paintBlast(brush, picture);
    this.#paintPenalty(brush);
    const hop = way ? way.moves.find((move) => move.hop)?.hop : preview && reachable && hopFrom(view);
    if (hop && !this.viewport.distant) paintHop(brush, view, hop);
    this.#paintHint(brush);
    if (aim) canvas.sprite(sprite('cursor', this.pointOf(aim.cell)));
    paintLack(brush, picture);
  }

  protected shadeOf(cell: Cell): string {
    const { view } = this.picture;
    return isCovered(view, cell) && view.signs[cell] === '.' ? 'turf' : SIGN_SHADES[view.signs[cell]];
  }

  protected override followed(): Point {
    return this.picture.aim ? super.followed() : [this.#mole.row, this.#mole.col];
  }

  protected override get momentous(): boolean {
    const { view, events } = this.picture;
    const isTurning = this.#turn?.before !== undefined && this.#turn.isUnderWay;
    return view.status !== 'playing' || isTurning || events.some(({ kind }) => kind === 'cleared');
  }

  protected override hinted(before: MazePicture): Cell[] {
    const { view, hint, lights } = this.picture;
    if (lights && lights !== before.lights) return [...lights.keys()];
    if (!hint || hint === before.hint) return [];
    if (hint.kind === 'step') return [view.position, beside(view, view.position, hint.direction)!];
    return hint.kind === 'teleport' ? [view.position, cellAt(view, hint.to)] : [view.position];
  }

  protected override animate(before: MazePicture): void {
    if (this.picture.view !== before.view) this.#followWheels(before.view);
    const { events, reachable, route } = this.picture;
    const { view } = this.#shown;
    const isNew = this.picture.view !== before.view;
    const [row, col] = this.pointOf(view.position);
    if (isNew) this.#ripple = this.#flood(before.view);
    if (view.floor !== before.view.floor) this.#arrive();
    else if (view.shuffles !== before.view.shuffles) this.#fly(before.view);
    else if (reachable && isNew && stepsLeftInPeriod(view.steps) === 1) this.#tremble();
    if (route !== before.route) this.#route = this.#routeOf(this.picture, 0);
    if (route !== before.route && this.#route)
      this.ease(this.#route, { progress: 1 }, ROUTE_MS, 'Sine.inOut');
    if (events !== before.events) for (const event of events) this.#act(event);
    if (isNew) this.ease(this.#mole, { row, col, scale: 1, angle: 0 }, this.#stepMs);
    this.#haunt(before.ghost);
  }

  /** Off the middle of its cell, so that it shows beside the mole when they share one, and small where it could hide a count. */
  #paintGhost(brush: Painter): void {
    const [shift, scale] = this.picture.view.rules.unseen ? [CORNER, 0.55] : [CORNER / 2, 1];
    const ghost = { ...this.#ghost, dx: shift, dy: -shift };
    brush.sprite({ ...ghost, tile: 'ring', alpha: 0.8, scale });
    brush.sprite({ ...ghost, alpha: 0.65, scale: 0.75 * scale });
  }

  #haunt(from: Cell | undefined): void {
    const { ghost } = this.picture;
    if (ghost === undefined || ghost === from) return;
    const [row, col] = this.pointOf(ghost);
    if (from === undefined) Object.assign(this.#ghost, { row, col });
    else this.ease(this.#ghost, { row, col }, this.#stepMs);
  }

  /** What lies between the floor and the things that move. `brush` rides the wheels, and `canvas` does not. */
  #paintBoard(canvas: Painter, brush: Painter): void {
    const picture = this.#shown;
    const { view, aim } = picture;
    const ground = this.#ground;
    const turn = this.#turn?.isUnderWay ? this.#turn : undefined;
    paintCounted(brush, picture);
    paintBeams(canvas, ground, turn && ground.riding);
    paintVeins(turn?.carry(canvas, 'ground') ?? canvas, ground);
    const wound = this.#turn?.before ? PERIOD : view.steps % PERIOD;
    for (const wheel of view.rules.wheels)
      paintRim(turn?.carry(canvas, 'rim', wheel) ?? canvas, view, wheel, wound);

    for (const cell of view.craters) brush.tile('scorch', ...this.pointOf(cell));
    eachCellInSight(this.viewport, view, (cell, row, col) => {
      ground.paintFixture(brush, cell, row, col);
      if (aim?.purpose === 'teleport' && canTeleportTo(view, cell)) brush.tile('reach', row, col);
    });
    paintLanterns(brush, ground);
  }

  /** Shows a move's turn, takes one back, or hurries one that the next move has overtaken. */
  #followWheels(before: MazePicture['view']): void {
    const { view, events } = this.picture;
    const overtaken = this.#turn;
    this.cancelCue();
    if (overtaken) this.#land();
    if (view.floor !== before.floor || view.rules.wheels !== before.rules.wheels) return;
    if (events.some(({ kind }) => kind === 'turned')) {
      this.#showTurn(pauseBeforeTurn(before, view));
    } else if (view.cave && view.cave.turns === before.cave!.turns - 1 && !this.still) {
      [this.#mole.row, this.#mole.col] = this.pointOf(turned(view, before.position, -1));
      this.#spin(new TurnAnimation(view.rules.wheels, -1), TURN_MS / 2);
    } else if (overtaken && !this.still) {
      overtaken.before = undefined;
      this.#spin(overtaken, (1 - overtaken.progress) * OVERTAKEN_MS);
    }
  }

  /** The board stands, the wheels spin, and the news glints. Only the spin keeps the player's pace. */
  #showTurn(pause: number): void {
    const turn = (this.#turn = new TurnAnimation(this.picture.view.rules.wheels, 1));
    const { view } = (turn.before = pictureBeforeTurn(this.picture));
    // The board before a turn is evidence, so reduced motion shows it too.
    if (this.still) return this.cue(pause, () => this.#land());
    const { start, end } = this.pace.fit(performance.now(), pause, pause + TURN_MS);
    const glintLater = (): void => this.cue(pause + TURN_MS - end, () => this.#glint(view));
    this.cue(start, () => this.#spin(turn, end - start, glintLater));
  }

  #spin(turn: TurnAnimation, duration: number, landed?: () => void): void {
    this.#turn = turn;
    const onComplete = (): void => {
      this.#land();
      landed?.();
    };
    this.tween({ targets: turn, progress: 1, duration, onComplete });
  }

  /** On the counts that a turn has changed, so that the eye finds them. */
  #glint(before: MazeView): void {
    const { view } = this.picture;
    for (const cell of cellsNearWheels(view)) {
      const count = view.counts.get(cell);
      if (count && count !== before.counts.get(turned(view, cell, -1)))
        this.flash(sprite('glint', this.pointOf(cell), { scale: 0.8 }), {
          scale: 1.2,
          alpha: 0,
          duration: 500,
        });
    }
  }

  #land(): void {
    const rode = this.#turn!.before?.view;
    this.tweens.killTweensOf(this.#turn!);
    this.#turn = undefined;
    if (!rode) return;
    const [row, col] = this.pointOf(turned(rode, rode.position, 1));
    this.tweens.killTweensOf(this.#mole);
    Object.assign(this.#mole, { row, col, scale: 1, angle: 0 });
    this.#ripple = undefined;
  }

  /** It stays until the next move, since a fast player's blast is over in a moment. A verdict needs the room. */
  #paintPenalty(brush: Painter): void {
    const { events, blast } = this.picture;
    if (blast !== undefined || !events.some(({ kind }) => kind === 'exploded')) return;
    const { row, col } = this.#mole;
    brush.sprite(sprite('penalty', [row, col], { dx: CORNER / 2, dy: CORNER, scale: 0.75 }));
  }

  #paintHint(brush: Painter): void {
    const { view, hint } = this.#shown;
    if (hint?.kind === 'teleport') brush.sprite(sprite('clue', hint.to));
    if (hint?.kind !== 'step') return;
    brush.sprite(
      sprite(arrowTile(hint.direction), this.pointOf(beside(view, view.position, hint.direction)!)),
    );
  }

  #flood(before: MazePicture['view']): Ripple | undefined {
    const { view } = this.#shown;
    if (!view.rules.covered || view.cave?.turns !== before.cave?.turns) return undefined;
    if (view.floor !== before.floor || view.counts.size <= before.counts.size + 1) return undefined;
    const empties = [...view.counts.keys()].filter(
      (cell) => view.counts.get(cell) === 0 && isCovered(before, cell),
    );
    return this.ripple(empties, view.position);
  }

  /** On another floor nothing comes from where it was. */
  #arrive(): void {
    const [row, col] = this.pointOf(this.picture.view.position);
    Object.assign(this.#mole, { row, col, scale: 0.2 });
    this.#motion.flight.from = [];
    this.#facing = 's';
  }

  #fly(before: MazeView): void {
    const { flight } = this.#motion;
    flight.progress = 0;
    flight.from = [];
    for (const { id, cell } of before.items) flight.from[id] = cell;
    this.ease(flight, { progress: 1 }, SHUFFLE_MS, 'Cubic.inOut');
  }

  #tremble(): void {
    this.#motion.tremble.progress = 0;
    this.ease(this.#motion.tremble, { progress: 1 }, TREMBLE_MS, 'Quad.in');
  }

  /** A route that was there when the board opened is whole at once. */
  #routeOf({ view, route }: MazePicture, progress: number): WonRoute | undefined {
    return route && Object.assign(new WonRoute(view, route), { progress });
  }

  /** Knocks the mole out of its place or shape. The tween that follows every move brings it back. */
  #act(event: DescentEvent): void {
    const mole = this.#mole;
    const { position } = this.#shown.view;
    switch (event.kind) {
      case 'walked':
        this.#facing = toScreen(event.direction);
        mole.angle = this.picture.view.steps % 2 ? 9 : -9;
        break;
      case 'bumped':
        this.#facing = toScreen(event.direction);
        mole.row += OFFSETS[event.direction][0] * 0.35;
        mole.col += OFFSETS[event.direction][1] * 0.35;
        this.scatter('leaf', event.cell, 3, 0.7, 320);
        break;
      case 'teleported':
        [mole.row, mole.col] = this.pointOf(event.cell);
        mole.scale = 0.2;
        this.flash(sprite('ring', this.pointOf(event.from), { scale: 1.4 }), { scale: 0, duration: 380 });
        this.flash(sprite('ring', this.pointOf(event.cell), { scale: 0.4 }), {
          scale: 2.2,
          alpha: 0,
          duration: 450,
        });
        break;
      case 'broke':
        this.scatter('leaf', event.cell, 10, 1.5);
        this.#float('R', event.cell);
        break;
      case 'picked':
        this.scatter('spark', event.cell, 5, 0.9, 360);
        this.#float(event.bonus, event.cell);
        break;
      case 'foundGem':
        this.scatter('spark', event.cell, 8, 1.2);
        this.#float('gem', event.cell, 700);
        break;
      case 'defused':
        this.flash(sprite('mine', this.pointOf(event.cell)), { scale: 0, angle: 180, duration: 420 });
        this.#float('F', event.cell);
        break;
      case 'exploded':
        this.explode(event.cell);
        break;
      case 'refunded':
        this.#float(refundTile(event.steps), position, 900);
        break;
      case 'lostLife':
        this.flash(sprite('life', this.pointOf(position)), {
          dy: 1.5,
          angle: 160,
          alpha: 0,
          duration: 900,
        });
        break;
      case 'cleared':
        if (event.bonus > 0) this.#float('gem', position, 1000);
        break;
      case 'feat':
        this.flash(sprite('ring', this.pointOf(position)), { scale: 3.2, alpha: 0, duration: 650 });
        this.scatter('clean', position, 6, 1.7, 800);
        break;
      case 'ended':
        if (event.status === 'won') this.scatter('clean', position, 30, 9, 1400);
        break;
      case 'won':
        this.scatter('spark', position, 22, 3.5, 1000);
        break;
    }
  }

  /** Lifts a tile from a cell; in the top row it sinks instead, to stay on the board. */
  #float(tile: Tile, cell: Cell, duration = 520): void {
    const at = this.pointOf(cell);
    const [down] = this.viewport.orient(at);
    const fade = { value: 0, ease: 'Quint.in' };
    this.flash(sprite(tile, at), { dy: down === 0 ? 0.9 : -0.9, scale: 1.25, alpha: fade, duration });
  }
}
