import type { Cell, Point } from '../core/grid.ts';
import { isOfTheRest } from '../core/minesweeper/frontier.ts';
import { Face, isRevealed } from '../core/minesweeper/position.ts';
import type { MinesEvent } from '../core/minesweeper/rules.ts';
import { MINES_TILES, SUNK, faceShade, faceTile, oddsTile } from './tiles/minesweeper.ts';
import type { Light, MinesPicture } from '../play/pictures.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, sprite } from './brush.ts';

/** The opacity of odds that must not draw the eye, as beside a hint. */
const FAINT = 0.3;
/** A flood's ripple: how many cells wide it is, how strongly it shows, and its pace. */
const RIPPLE = { width: 2.5, alpha: 0.55, msPerCell: 22, longestMs: 420 };

/** Numbers show in the very frame of the click, as fast players need: a ripple passes only over empty cells. */
export class MinesScene extends BoardScene<MinesPicture> {
  protected readonly tiles = MINES_TILES;
  protected override readonly mayTurn = true;

  /** The latest flood: the faces before it, where it began, and how far its ripple has come. */
  #flood: { before: Uint8Array; from: Point; front: number; end: number } | undefined;

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    const { view, sunk, odds, lights, veiled } = this.picture;
    const face = this.#faceAt(cell);
    const closed = face === Face.covered || face === Face.question;
    brush.tile(closed && sunk?.includes(cell) ? SUNK : faceTile(face, row, col), row, col);
    if (veiled) return;
    if (face === 0) this.#paintRipple(brush, cell, row, col);
    const light = lights?.get(cell) ?? (closed && view.knownSafe?.includes(cell) ? 'begin' : undefined);
    const wronglyFlagged = face === Face.flag && odds?.[cell] === 0;
    if (light) brush.tile(light, row, col);
    else if (wronglyFlagged) brush.tile('is-wrong', row, col);
    else if (odds && closed && !isOfTheRest(view, odds, cell))
      brush.tile(oddsTile(odds[cell]), row, col, lights ? FAINT : 1);
  }

  protected paintOver(brush: Brush): void {
    const { cursor, veiled } = this.picture;
    if (!cursor || veiled) return;
    if (!cursor.byMouse) brush.sprite(sprite('cursor', this.pointOf(cursor.cell)));
    else if (!isRevealed(this.#faceAt(cursor.cell))) brush.tile('hover', ...this.pointOf(cursor.cell));
  }

  protected shadeOf(cell: Cell): string {
    return faceShade(this.#faceAt(cell));
  }

  protected override get shaded(): unknown {
    return this.picture.veiled || this.picture.view;
  }

  protected override hinted(before: MinesPicture): Cell[] {
    const { lights } = this.picture;
    if (!lights || lights === before.lights) return [];
    const lit = (...kinds: Light[]): Cell[] =>
      [...lights.keys()].filter((cell) => kinds.includes(lights.get(cell)!));
    return [...lit('given', 'clue'), ...lit('is-wrong', 'is-mine', 'is-guess', 'is-safe')];
  }

  protected override animate(before: MinesPicture): void {
    const { events } = this.picture;
    if (events !== before.events) events?.forEach((event) => this.#act(event, before));
  }

  #faceAt(cell: Cell): number {
    return this.picture.veiled ? Face.covered : this.picture.view.faces[cell];
  }

  /** The cover of an empty cell fades as the ripple's front passes it. */
  #paintRipple(brush: Brush, cell: Cell, row: number, col: number): void {
    const flood = this.#flood;
    if (!flood || flood.front >= flood.end || isRevealed(flood.before[cell])) return;
    const ahead = Math.hypot(row - flood.from[0], col - flood.from[1]) + RIPPLE.width - flood.front;
    if (ahead > 0)
      brush.tile(
        faceTile(Face.covered, row, col),
        row,
        col,
        RIPPLE.alpha * Math.min(ahead / RIPPLE.width, 1),
      );
  }

  #ripple(cells: readonly Cell[], before: Uint8Array): void {
    const zeros = cells.filter((cell) => this.picture.view.faces[cell] === 0);
    if (zeros.length === 0) return;
    const from = this.pointOf(zeros[0]);
    const end =
      zeros.reduce((far, cell) => {
        const [row, col] = this.pointOf(cell);
        return Math.max(far, Math.hypot(row - from[0], col - from[1]));
      }, 0) + RIPPLE.width;
    this.#flood = { before, from, front: 0, end };
    this.ease(this.#flood, { front: end }, Math.min(end * RIPPLE.msPerCell, RIPPLE.longestMs), 'Linear');
  }

  #act(event: MinesEvent, before: MinesPicture): void {
    if (event.kind === 'revealed') this.#ripple(event.cells, before.view.faces);
    if (event.kind === 'lost') event.cells.forEach((cell) => this.explode(cell));
    if (event.kind === 'won')
      this.scatter('spark', this.picture.cursor?.cell ?? this.picture.focus, 26, 6, 1100);
  }
}
