// What some moves would do, as far as the board and its preview tell. Hidden mines are not in it.
import type { Cell } from '../../grid.ts';
import { isWall } from '../cave/twists.ts';
import { turned } from '../cave/wheels.ts';
import type { Item } from '../level.ts';
import { type MazeMove, cellAimedAt } from '../moves.ts';
import { type Arrival, type Mole, endsPeriod, spendH, stepInto, teleportInto, waitAStep } from '../step.ts';
import { type Hop, hopFrom, reachableFrom } from './reachable.ts';
import type { MazeView } from '../view.ts';
import { type Marks, wayTo } from './walk.ts';

/** Which board a move is made on: this one, the previewed one, or one that nothing shows. */
export type Period = 'now' | 'preview' | 'unknown';

export interface PreviewedMove {
  readonly move: MazeMove;
  /** Where the player then stands. On a wheel, it is the cell that this ground is on now. */
  readonly cell: Cell;
  /** The step count then. In the unknown period it counts no mine. */
  readonly steps: number;
  readonly period: Period;
  readonly outcome?: Arrival['outcome'];
  /** The item that it picks up, defuses or sets off. */
  readonly met?: Item;
  /** Whether a shuffle follows. */
  readonly shuffles: boolean;
  /** Whether the wheels then turn. */
  readonly turns: boolean;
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
  readonly marks?: Marks;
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
  const way = wayTo(view, cell, options.marks);
  const walk = way && previewPath(view, way, options);
  if (!view.rules.shuffles || (walk && (walk.unknownFrom === undefined || view.rules.unseen))) return walk;
  const direct = reachableFrom(view)
    .onFoot.get(cell)
    ?.way.map((direction): MazeMove => ({ kind: 'step', direction }));
  return direct ? previewPath(view, direct, options) : walk;
}

/** The moves must be ones that the rules accept. Any after the exit are left out. */
export function previewPath(
  view: MazeView,
  moves: readonly MazeMove[],
  { preview = true }: PreviewOptions = {},
): PathPreview {
  const cleared = new Set<Cell>();
  const taken = new Set<number>();
  const made: PreviewedMove[] = [];
  let mole: Mole = view;
  let period: Period = 'now';
  let lying = view.items;
  let turnsMade = 0;

  const enter = (target: Cell, by: typeof stepInto): Pick<PreviewedMove, 'outcome' | 'met'> => {
    const cell = turned(view, target, -turnsMade);
    const met = lying.find((item) => item.cell === cell && !taken.has(item.id));
    const sign = view.signs[cell];
    const isFixed = (isWall(sign) || sign === 'G') && !cleared.has(cell);
    const arrival = by(mole, target, met?.sign ?? (isFixed ? sign : '.'));
    if (met) taken.add(met.id);
    if (arrival.outcome !== 'bumped') cleared.add(cell);
    mole = arrival;
    return { outcome: arrival.outcome, met };
  };

  for (const move of moves) {
    if (turned(view, mole.position, -turnsMade) === view.exit) break;
    let effect = {};
    if (move.kind === 'h') mole = spendH(mole);
    else if (move.kind === 'wait') mole = waitAStep(mole);
    else
      effect = enter(cellAimedAt(view, mole.position, move), move.kind === 'step' ? stepInto : teleportInto);
    const { steps } = mole;
    const cell = turned(view, mole.position, -turnsMade);
    const isDue = cell !== view.exit && endsPeriod(steps);
    const [shuffles, turns] = [isDue && view.rules.shuffles, isDue && view.rules.wheels.length > 0];
    const isShown: boolean = shuffles && preview && period === 'now';
    const due = isShown ? hopFrom(view, cell) : undefined;
    const hop = due && !taken.has(due.item.id) ? due : undefined;
    made.push({ move, cell, steps, period, shuffles, turns, hop, ...effect });
    if (turns) {
      mole = { ...mole, position: turned(view, mole.position, 1) };
      turnsMade++;
    }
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
