// What some moves would do, as far as the board and its preview tell. Hidden mines are not in it.
import { type Cell, type Direction, beside, cellAt } from '../../grid.ts';
import type { Item } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { type Hop, hopFrom, reachableFrom } from './reachable.ts';
import { H_REFUND, MINE_PENALTY } from '../rules.ts';
import { SHUFFLE_EVERY } from '../shuffle.ts';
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
  readonly wall?: 'broke' | 'bumped';
  readonly met?: { readonly item: Item; readonly outcome: 'picked' | 'defused' | 'exploded' };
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
  if (view.buried || (walk && (walk.unknownFrom === undefined || view.hidden))) return walk;
  return along(reachableFrom(view).onFoot.get(cell)?.way) ?? walk;
}

/** The moves must be ones that the rules accept. Any after the exit are left out. */
export function previewPath(
  view: MazeView,
  moves: readonly MazeMove[],
  { preview = true }: PreviewOptions = {},
): PathPreview {
  const bag = { ...view.bag };
  const broken = new Set<Cell>();
  const taken = new Set<number>();
  const made: PreviewedMove[] = [];
  let { position: cell, steps } = view;
  let period: Period = 'now';
  let lying = view.items;

  const meet = (): PreviewedMove['met'] => {
    const item = lying.find((other) => other.cell === cell && !taken.has(other.id));
    if (!item) return undefined;
    taken.add(item.id);
    if (item.sign !== '!') {
      bag[item.sign]++;
      return { item, outcome: 'picked' };
    }
    if (bag.F > 0) {
      bag.F--;
      return { item, outcome: 'defused' };
    }
    steps += MINE_PENALTY;
    return { item, outcome: 'exploded' };
  };

  const enter = (target: Cell): Pick<PreviewedMove, 'wall' | 'met'> => {
    steps++;
    const isWall = view.signs[target] === '#' && !broken.has(target);
    if (isWall && bag.R === 0) return { wall: 'bumped' };
    cell = target;
    if (!isWall) return { met: meet() };
    bag.R--;
    broken.add(cell);
    return { wall: 'broke' };
  };

  for (const move of moves) {
    if (cell === view.exit) break;
    if (move.kind === 'h') steps = Math.max(steps - H_REFUND, 0);
    const effect =
      move.kind === 'h'
        ? {}
        : enter(move.kind === 'step' ? beside(view, cell, move.direction)! : cellAt(view, move.to));
    const shuffles = !view.buried && cell !== view.exit && steps % SHUFFLE_EVERY === 0;
    const isShown: boolean = shuffles && preview && period === 'now';
    const due = isShown ? hopFrom(view, cell) : undefined;
    const hop = due && !taken.has(due.item.id) ? due : undefined;
    made.push({ move, cell, steps, period, shuffles, hop, ...effect });
    if (!shuffles) continue;
    period = isShown ? 'preview' : 'unknown';
    lying = isShown ? view.coming.map((item) => (item === hop?.item ? { ...item, cell: hop.to } : item)) : [];
  }
  const unknownFrom = made.findIndex((move) => move.period === 'unknown');
  return { moves: made, cost: steps - view.steps, unknownFrom: unknownFrom < 0 ? undefined : unknownFrom };
}
