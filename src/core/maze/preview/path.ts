// What some moves would do, as far as the board and its preview tell. Hidden mines are not in it.
import type { Cell, Direction } from '../../grid.ts';
import type { Item } from '../level.ts';
import { type MazeMove, cellAimedAt } from '../moves.ts';
import { type Arrival, type Mole, endsPeriod, spendH, stepInto, teleportInto } from '../step.ts';
import { type Hop, hopFrom, reachableFrom } from './reachable.ts';
import type { MazeView } from '../view.ts';
import { wayTo } from './walk.ts';

/** Which board a move is made on: this one, the previewed one, or one that nothing shows. */
export type Period = 'now' | 'preview' | 'unknown';

export interface PreviewedMove {
  readonly move: MazeMove;
  /** Where the player then stands. */
  readonly cell: Cell;
  /** The step count then. In the unknown period it counts no mine. */
  readonly steps: number;
  readonly period: Period;
  readonly outcome?: Arrival['outcome'];
  /** The item that it picks up, defuses or sets off. */
  readonly met?: Item;
  /** Whether a shuffle follows. */
  readonly shuffles: boolean;
  /** The item that the previewed shuffle would send away from the player's cell. */
  readonly hop?: Hop;
}

export interface PathPreview {
  readonly moves: readonly PreviewedMove[];
  /** The steps that they add, known explosions included. */
  readonly cost: number;
  /** The index of the first move in the unknown period, if there is one. */
  readonly unknownFrom?: number;
}

export interface PreviewOptions {
  /** False for a player who has turned the preview off. */
  readonly preview?: boolean;
  /** Cells for a walk to keep off if it can, such as flagged ones. */
  readonly suspects?: ReadonlySet<Cell>;
}

/**
 * The way that a walk to the cell takes. Where there is none, or it is a detour that outlasts the preview,
 * it is a way through walls or mines that gets there before the shuffle.
 */
export function previewPathTo(
  view: MazeView,
  cell: Cell,
  options: PreviewOptions = {},
): PathPreview | undefined {
  const along = (way?: readonly Direction[]): PathPreview | undefined =>
    way &&
    previewPath(
      view,
      way.map((direction): MazeMove => ({ kind: 'step', direction })),
      options,
    );
  const walk = along(wayTo(view, cell, options.suspects ?? new Set()));
  if (!view.rules.shuffles || (walk && (walk.unknownFrom === undefined || view.rules.unseen))) return walk;
  return along(reachableFrom(view).onFoot.get(cell)?.way) ?? walk;
}

/** The moves must be ones that the rules accept. Any after the exit are left out. */
export function previewPath(
  view: MazeView,
  moves: readonly MazeMove[],
  { preview = true }: PreviewOptions = {},
): PathPreview {
  const broken = new Set<Cell>();
  const taken = new Set<number>();
  const made: PreviewedMove[] = [];
  let mole: Mole = view;
  let period: Period = 'now';
  let lying = view.items;

  const enter = (cell: Cell, by: typeof stepInto): Pick<PreviewedMove, 'outcome' | 'met'> => {
    const met = lying.find((item) => item.cell === cell && !taken.has(item.id));
    const isWall = view.signs[cell] === '#' && !broken.has(cell);
    const arrival = by(mole, cell, met?.sign ?? (isWall ? '#' : '.'));
    if (met) taken.add(met.id);
    if (arrival.outcome === 'broke') broken.add(cell);
    mole = arrival;
    return { outcome: arrival.outcome, met };
  };

  for (const move of moves) {
    if (mole.position === view.exit) break;
    if (move.kind === 'h') mole = spendH(mole);
    const effect =
      move.kind !== 'h' &&
      enter(cellAimedAt(view, mole.position, move), move.kind === 'step' ? stepInto : teleportInto);
    const { position: cell, steps } = mole;
    const shuffles = view.rules.shuffles && cell !== view.exit && endsPeriod(steps);
    const isShown: boolean = shuffles && preview && period === 'now';
    const due = isShown ? hopFrom(view, cell) : undefined;
    const hop = due && !taken.has(due.item.id) ? due : undefined;
    made.push({ move, cell, steps, period, shuffles, hop, ...effect });
    if (!shuffles) continue;
    period = isShown ? 'preview' : 'unknown';
    lying = isShown ? view.coming.map((item) => (item === hop?.item ? { ...item, cell: hop.to } : item)) : [];
  }
  const unknownFrom = made.findIndex((move) => move.period === 'unknown');
  return {
    moves: made,
    cost: mole.steps - view.steps,
    unknownFrom: unknownFrom < 0 ? undefined : unknownFrom,
  };
}
