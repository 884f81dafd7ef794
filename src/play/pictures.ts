// What the scenes are asked to show. A picture is plain data, so a game, a replay and an analysis share a scene.
import type { DescentEvent } from '../core/descent/rules.ts';
import type { Cell, Size } from '../core/grid.ts';
import type { MazeView, ShownCount } from '../core/maze/view.ts';
import type { PathPreview } from '../core/maze/preview/path.ts';
import type { MazeMove } from '../core/maze/moves.ts';
import type { Reachable } from '../core/maze/preview/reachable.ts';
import type { Marks } from '../core/maze/preview/walk.ts';
import type { Position } from '../core/minesweeper/position.ts';
import type { MinesEvent } from '../core/minesweeper/rules.ts';
import type { Place } from './places.ts';

/** What a hint, a verdict or a drill lays over a cell. */
export const LIGHTS = [
  'clue',
  'given',
  'is-safe',
  'is-mine',
  'is-guess',
  'is-wrong',
  'begin',
  'wrong',
] as const;
export type Light = (typeof LIGHTS)[number];

export interface Picture {
  readonly view: Size;
  /** The cell that the camera keeps in sight. */
  readonly focus: Cell;
  /** The look of the board and of the page behind it. The garden, unless it says. */
  readonly place?: Place;
}

export type Mark = 'flag' | 'tick';

/** A cursor in the maze, and what confirming it does. */
export interface Aim {
  readonly cell: Cell;
  readonly purpose: 'walk' | 'teleport' | Mark;
}

export interface MazePicture extends Picture {
  /** A floor of the Descent has its number, and the run's `length`. */
  readonly view: MazeView & { readonly floor?: number; readonly length?: number };
  /** What led to this view. Each new list is animated once. */
  readonly events: readonly DescentEvent[];
  readonly preview: boolean;
  readonly marks?: Marks;
  /** The count that the player points at. */
  readonly pointed?: ShownCount;
  /** What is in reach. Without it no ground is lit, nothing recedes and no shuffle is marked. */
  readonly reachable?: Reachable;
  readonly aim?: Aim;
  /** To the cell that is aimed or pointed at. */
  readonly way?: PathPreview;
  /** The cells of a won route. Each new list is drawn out once. */
  readonly route?: readonly Cell[];
  /** Where a friend's mole stood after as many steps. */
  readonly ghost?: Cell;
  readonly hint?: MazeMove;
  readonly lights?: ReadonlyMap<Cell, Light>;
  /** The counts whose cells are lit, by their index in `shownCounts(view)`. */
  readonly counts?: readonly number[];
  /** Where a mine has just exploded, while the lights tell of the counts before that. */
  readonly blast?: Cell;
}

export interface MinesPicture extends Picture {
  readonly view: Position;
  readonly events?: readonly MinesEvent[];
  readonly cursor?: { readonly cell: Cell; readonly byMouse?: boolean };
  readonly sunk?: readonly Cell[];
  readonly lights?: ReadonlyMap<Cell, Light>;
  readonly odds?: Float64Array;
  /** While paused, every cell looks covered. */
  readonly veiled?: boolean;
}

/** What a game's view and a level being drawn have in common. */
export type CaveBoard = Pick<MazeView, 'rows' | 'cols' | 'rules' | 'cave'>;

export interface EditorPicture extends Picture {
  readonly view: CaveBoard & { readonly signs: string };
  /** The first cell of a vein that has no second yet. */
  readonly looseVein?: Cell;
  readonly cursor: Cell;
}

export interface Pictures {
  maze: MazePicture;
  mines: MinesPicture;
  editor: EditorPicture;
}
