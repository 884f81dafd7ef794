import type { Cell } from '../core/grid.ts';
import { isOfTheRest } from '../core/minesweeper/frontier.ts';
import { Face, isRevealed } from '../core/minesweeper/position.ts';
import type { MinesEvent } from '../core/minesweeper/rules.ts';
import type { Light, MinesPicture } from '../play/pictures.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, sprite } from './brush.ts';
import type { Ripple } from './ripple.ts';
import { MINES_TILES, SUNK, faceShade, faceTile, oddsTile } from './tiles/minesweeper.ts';

/** The opacity of odds that must not draw the eye, as beside a hint. */
const FAINT = 0.3;

export class MinesScene extends BoardScene<MinesPicture> {
  protected readonly tiles = MINES_TILES;

  #ripple: Ripple | undefined;

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    const { view, sunk, odds, lights, veiled } = this.picture;
    const face = this.#faceAt(cell);
    const closed = face === Face.covered || face === Face.question;
    brush.tile(closed && sunk?.includes(cell) ? SUNK : faceTile(face, row, col), row, col);
    if (veiled) return;
    const cover = face === 0 && this.#ripple?.coverAt(cell);
    if (cover) brush.tile(faceTile(Face.covered, row, col), row, col, cover);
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

  protected override get momentous(): boolean {
    return this.picture.events?.some(({ kind }) => kind === 'lost' || kind === 'won') ?? false;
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
    if (events !== before.events) events?.forEach((event) => this.#act(event));
  }

  #faceAt(cell: Cell): number {
    return this.picture.veiled ? Face.covered : this.picture.view.faces[cell];
  }

  #act(event: MinesEvent): void {
    if (event.kind === 'revealed') {
      const empties = event.cells.filter((cell) => this.picture.view.faces[cell] === 0);
      if (empties.length > 0) this.#ripple = this.ripple(empties, empties[0]);
    }
    if (event.kind === 'lost') event.cells.forEach((cell) => this.explode(cell));
    if (event.kind === 'won')
      this.scatter('spark', this.picture.cursor?.cell ?? this.picture.focus, 26, 6, 1100);
  }
}
