import type { DescentEvent } from '../core/descent/rules.ts';
import { type Cell, type Direction, OFFSETS, type Point, beside, cellAt } from '../core/grid.ts';
import { hopFrom } from '../core/maze/preview/reachable.ts';
import { stepsLeftInPeriod } from '../core/maze/step.ts';
import { type MazeView, canTeleportTo, isCovered } from '../core/maze/view.ts';
import type { MazePicture } from '../play/pictures.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, sprite } from './brush.ts';
import { CORNER, paintBadge, paintCount, paintGround, paintHiddenCounts } from './maze/ground.ts';
import { type ItemMotion, paintItems, paintLandings } from './maze/items.ts';
import { paintBlast, paintLights } from './maze/lights.ts';
import { sightOf } from './maze/sight.ts';
import { paintHop, paintWay } from './maze/way.ts';
import { WonRoute } from './maze/won-route.ts';
import type { Ripple } from './ripple.ts';
import { MAZE_TILES, MOLE, SIGN_SHADES, arrowTile, coveredTile, refundTile } from './tiles/maze.ts';
import { BREAKABLE, REACHABLE, ROUTE_TILES } from './tiles/route.ts';
import type { Tile } from './tiles/sheets.ts';

const STEP_MS = 95;
const SHUFFLE_MS = 340;
const TREMBLE_MS = 300;
const ROUTE_MS = 900;
/** The opacity that leaves them readable. */
const ROUTE_OVER_COUNTS = 0.35;

export class MazeScene extends BoardScene<MazePicture> {
  protected readonly tiles = [...MAZE_TILES, ...ROUTE_TILES];

  readonly #mole = sprite(MOLE.s, this.pointOf(this.picture.view.position));
  #facing: Direction = 's';
  readonly #motion: ItemMotion = { flight: { progress: 1, from: [] }, tremble: { progress: 1 } };
  #route = this.#routeOf(this.picture, 1);
  #ripple: Ripple | undefined;

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    const { view, aim, reachable } = this.picture;
    paintGround(brush, this.picture, cell, row, col);
    const cover = this.#ripple?.coverAt(cell);
    if (cover) brush.tile(coveredTile(view, cell), row, col, cover);
    if (aim?.purpose !== 'teleport' && reachable?.onFoot.has(cell))
      brush.tile(view.signs[cell] === '#' ? BREAKABLE : REACHABLE, row, col);
    if (view.craters.includes(cell)) brush.tile('scorch', row, col);
    paintCount(brush, this.picture, cell, row, col);
    if (aim?.purpose === 'teleport' && canTeleportTo(view, cell)) brush.tile('reach', row, col);
  }

  protected paintOver(brush: Brush): void {
    const { view, aim, way, reachable, preview, lights, flags = [] } = this.picture;
    if (!this.viewport.distant) {
      const inSight = sightOf(this.viewport);
      paintItems(brush, this.picture, this.#motion, inSight);
      if (view.rules.covered) paintHiddenCounts(brush, this.picture, inSight);
      if (preview && reachable) paintLandings(brush, this.picture, this.#motion, inSight);
      if (way) paintWay(brush, this.picture, way, inSight);
      this.#route?.paint(brush, inSight, view.rules.covered ? ROUTE_OVER_COUNTS : 1);
    }
    paintLights(brush, this.picture);
    // The mines that an ending shows take the flags' place.
    if (view.status === 'playing' || !view.rules.covered)
      for (const cell of flags) brush.tile('flag', ...this.pointOf(cell));

    const mole = this.#mole;
    if (brush.atlas.theme === 'dark') brush.sprite(sprite('glow', [mole.row, mole.col], { scale: 3.5 }));
    brush.sprite({ ...mole, tile: view.status === 'playing' ? MOLE[this.#facing] : `mole-${view.status}` });
    if (lights?.get(view.position) === 'clue') brush.tile('clue', mole.row, mole.col);
    const count = view.counts.get(view.position);
    if (count !== undefined && view.status !== 'won') paintBadge(brush, count, [mole.row, mole.col]);
    paintBlast(brush, this.picture);
    this.#paintPenalty(brush);
    const hop = way ? way.moves.find((move) => move.hop)?.hop : preview && reachable && hopFrom(view);
    if (hop && !this.viewport.distant) paintHop(brush, view, hop);
    this.#paintHint(brush);
    if (aim) brush.sprite(sprite('cursor', this.pointOf(aim.cell)));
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
    return view.status !== 'playing' || events.some(({ kind }) => kind === 'cleared');
  }

  protected override hinted(before: MazePicture): Cell[] {
    const { view, hint, lights } = this.picture;
    if (lights && lights !== before.lights) return [...lights.keys()];
    if (!hint || hint === before.hint) return [];
    if (hint.kind === 'step') return [view.position, beside(view, view.position, hint.direction)!];
    return hint.kind === 'teleport' ? [view.position, cellAt(view, hint.to)] : [view.position];
  }

  protected override animate(before: MazePicture): void {
    const { view, events, reachable, route } = this.picture;
    const [row, col] = this.pointOf(view.position);
    if (view !== before.view) this.#ripple = this.#flood(before.view);
    if (view.floor !== before.view.floor) this.#arrive();
    else if (view.shuffles !== before.view.shuffles) this.#fly(before.view);
    else if (reachable && view !== before.view && stepsLeftInPeriod(view.steps) === 1) this.#tremble();
    if (route !== before.route) this.#route = this.#routeOf(this.picture, 0);
    if (route !== before.route && this.#route)
      this.ease(this.#route, { progress: 1 }, ROUTE_MS, 'Sine.inOut');
    if (events !== before.events) for (const event of events) this.#act(event);
    if (view !== before.view) this.ease(this.#mole, { row, col, scale: 1, angle: 0 }, STEP_MS);
  }

  /** It stays until the next move, since a fast player's blast is over in a moment. A verdict needs the room. */
  #paintPenalty(brush: Brush): void {
    const { events, blast } = this.picture;
    if (blast !== undefined || !events.some(({ kind }) => kind === 'exploded')) return;
    const { row, col } = this.#mole;
    brush.sprite(sprite('penalty', [row + CORNER, col + CORNER / 2], { scale: 0.75 }));
  }

  #paintHint(brush: Brush): void {
    const { view, hint } = this.picture;
    if (hint?.kind === 'teleport') brush.sprite(sprite('clue', hint.to));
    if (hint?.kind !== 'step') return;
    brush.sprite(
      sprite(arrowTile(hint.direction), this.pointOf(beside(view, view.position, hint.direction)!)),
    );
  }

  #flood(before: MazePicture['view']): Ripple | undefined {
    const { view } = this.picture;
    if (!view.rules.covered || view.floor !== before.floor || view.counts.size <= before.counts.size + 1)
      return undefined;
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
    const { position } = this.picture.view;
    switch (event.kind) {
      case 'walked':
        this.#facing = event.direction;
        mole.angle = this.picture.view.steps % 2 ? 9 : -9;
        break;
      case 'bumped':
        this.#facing = event.direction;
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
          row: mole.row + 1.5,
          angle: 160,
          alpha: 0,
          duration: 900,
        });
        break;
      case 'cleared':
        this.scatter('gem', position, event.gems, 1.6, 1100);
        break;
      case 'ended':
        if (event.status === 'won') this.scatter('gem', position, 40, 12, 2200);
        break;
      case 'won':
        this.scatter('spark', position, 22, 3.5, 1000);
        break;
    }
  }

  /** Lifts a tile from a cell; in the top row it sinks instead, to stay on the board. */
  #float(tile: Tile, cell: Cell, duration = 520): void {
    const [row, col] = this.pointOf(cell);
    const fade = { value: 0, ease: 'Quint.in' };
    this.flash(sprite(tile, [row, col]), {
      row: row + (row === 0 ? 0.9 : -0.9),
      scale: 1.25,
      alpha: fade,
      duration,
    });
  }
}
