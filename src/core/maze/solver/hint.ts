// A hint that cannot cheat: it gets the player's view and nothing else. It tries the ways to play
// up to the next shuffle, charging each step for its risk of a mine, and judges where each ends
// by the way left to the exit and by the bonuses that the preview shows landing close by.
import { type Cell, DIRECTIONS, area, distance, pointOf } from '../../grid.ts';
import { type Risks, hiddenRisks } from './clues.ts';
import { type Bonus, isBonus } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { Distances } from '../par/distances.ts';
import { EDGE, FAR, Ground } from '../par/ground.ts';
import { H_REFUND, MINE_PENALTY } from '../rules.ts';
import { SHUFFLE_EVERY } from '../shuffle.ts';
import type { Bag, MazeView } from '../view.ts';

const PLANS_A_MOVE = 150;
const TARGETS_A_PLAN = 8;

/** An F saves 5 steps, but only if a mine gets in the way. */
const F_WORTH = 3;

/** The share of the mines farther on that will cost an explosion, the rest being read and dodged. */
const UNDODGED = 0.4;

/** While the bag is too poor to reach the exit, an R or a T is worth any detour. */
const KEY_WORTH = 1000;

interface Plan {
  readonly first: MazeMove | undefined;
  readonly cell: Cell;
  /** The step count if no mine is met. */
  readonly steps: number;
  /** The steps that mines are expected to add. */
  readonly toll: number;
  readonly bag: Readonly<Bag>;
  /** The cells entered, where no wall or item is left. */
  readonly cleared: readonly Cell[];
}

/** The move to make on a level with hidden mines, or nothing if the game is over or no move helps. */
export function hiddenHint(view: MazeView): MazeMove | undefined {
  return view.status === 'playing' ? new Planner(view).bestMove() : undefined;
}

class Planner {
  readonly #view: MazeView;
  readonly #ground: Ground;
  readonly #toExit: Distances;
  readonly #risks: Risks;

  constructor(view: MazeView) {
    this.#view = view;
    this.#ground = new Ground(view);
    this.#toExit = new Distances(this.#ground, view.exit);
    this.#risks = hiddenRisks(view);
  }

  bestMove(): MazeMove | undefined {
    const { position, steps, bag, exit, items } = this.#view;
    const hasKeys = items.some(({ sign }) => sign === 'R' || sign === 'T');
    if (!hasKeys && this.#toExit.from(position, bag.R, bag.T) === FAR) return undefined;
    let plans: Plan[] = [{ first: undefined, cell: position, steps, toll: 0, bag, cleared: [] }];
    let best: { plan: Plan; finish: number } | undefined;
    while (plans.length > 0) {
      const going = new Map<string, { plan: Plan; finish: number }>();
      for (const plan of plans.flatMap((from) => this.#continuations(from))) {
        const ends = plan.cell === exit || plan.steps % SHUFFLE_EVERY === 0;
        const finish = ends ? this.#finishWithPreview(plan) : this.#finish(plan);
        const key = [plan.cell, plan.steps, ...Object.values(plan.bag)].join();
        if (finish >= ((ends ? best : going.get(key))?.finish ?? Infinity)) continue;
        if (ends) best = { plan, finish };
        else going.set(key, { plan, finish });
      }
      plans = [...going.values()]
        .sort((a, b) => a.finish - b.finish)
        .slice(0, PLANS_A_MOVE)
        .map(({ plan }) => plan);
    }
    return best?.plan.first;
  }

  #continuations(plan: Plan): Plan[] {
    const { cell, bag } = plan;
    const plans: Plan[] = [];
    DIRECTIONS.forEach((direction, way) => {
      const to = this.#ground.sides[cell * 4 + way];
      const step = {
        ...plan,
        first: plan.first ?? { kind: 'step', direction },
        steps: plan.steps + 1,
      } as const;
      if (to === EDGE) return;
      if (!this.#isWall(plan, to)) plans.push(this.#enter(step, to));
      else plans.push(bag.R > 0 ? this.#enter({ ...step, bag: added(bag, 'R', -1) }, to) : step);
    });
    for (const to of bag.T > 0 ? this.#targets(plan) : []) {
      const first = plan.first ?? { kind: 'teleport', to: pointOf(this.#view, to) };
      plans.push(this.#enter({ ...plan, first, steps: plan.steps + 1, bag: added(bag, 'T', -1) }, to));
    }
    // Any plan may wait or turn back for a while. Late in a game none may, so that the hints end it.
    const left = this.#left(plan);
    const isLate = this.#view.steps > area(this.#view) && left < FAR;
    const onward = plans.filter(
      (next) => (!isLate || this.#left(next) < left) && (next.cell !== this.#view.exit || bag.H === 0),
    );
    if (bag.H === 0) return onward;
    const steps = Math.max(plan.steps - H_REFUND, 0);
    return [...onward, { ...plan, first: plan.first ?? { kind: 'h' }, steps, bag: added(bag, 'H', -1) }];
  }

  #targets(plan: Plan): Cell[] {
    const left = (cell: Cell): number => this.#toExit.surely(cell, plan.bag.R, plan.bag.T - 1);
    return this.#ground
      .inRange(plan.cell)
      .filter((cell) => !this.#isWall(plan, cell) && this.#view.signs[cell] !== '!')
      .sort((a, b) => left(a) - left(b))
      .slice(0, TARGETS_A_PLAN);
  }

  #isWall({ cleared }: Plan, cell: Cell): boolean {
    return this.#view.signs[cell] === '#' && !cleared.includes(cell);
  }

  #enter(plan: Plan, cell: Cell): Plan {
    if (plan.cleared.includes(cell)) return { ...plan, cell };
    const sign = this.#view.signs[cell];
    // A plan spends shares of an F, in step with the risks it takes.
    const risk = this.#risks.odds[cell];
    const defused = Math.min(risk, plan.bag.F);
    return {
      ...plan,
      cell,
      toll: plan.toll + MINE_PENALTY * (risk - defused),
      bag: isBonus(sign) ? added(plan.bag, sign, 1) : added(plan.bag, 'F', -defused),
      cleared: [...plan.cleared, cell],
    };
  }

  #left({ cell, bag }: Plan): number {
    return this.#toExit.surely(cell, bag.R, bag.T);
  }

  /** The expected step count at the exit. */
  #finish(plan: Plan): number {
    const { steps, toll, bag } = plan;
    const left = this.#left(plan);
    const keys = left === FAR ? KEY_WORTH * (bag.R + bag.T) : 0;
    const mines = MINE_PENALTY * UNDODGED * this.#risks.density * left;
    return steps + toll + left + Math.max(mines - F_WORTH * bag.F, 0) - H_REFUND * bag.H - keys;
  }

  #finishWithPreview(plan: Plan): number {
    const { coming, items, exit } = this.#view;
    let finish = this.#finish(plan);
    if (plan.cell === exit) return finish;
    coming.forEach(({ sign, cell }, index) => {
      if (!isBonus(sign) || distance(this.#view, plan.cell, cell) > SHUFFLE_EVERY) return;
      const walk = this.#walk(plan, cell);
      if (walk === undefined || plan.cleared.includes(items[index].cell)) return;
      const toll = plan.toll + MINE_PENALTY * this.#risks.density * (walk - 1);
      const fetched = { ...plan, cell, steps: plan.steps + walk, toll, bag: added(plan.bag, sign, 1) };
      finish = Math.min(finish, this.#finish(fetched));
    });
    return finish;
  }

  /** The steps to another cell, if it can be reached between two shuffles. */
  #walk(plan: Plan, goal: Cell): number | undefined {
    const reached = new Map([[plan.cell, 0]]);
    for (const [cell, steps] of reached) {
      if (steps === SHUFFLE_EVERY) break;
      for (const next of this.#ground.sides.subarray(cell * 4, cell * 4 + 4)) {
        if (next === EDGE || this.#isWall(plan, next) || reached.has(next)) continue;
        if (next === goal) return steps + 1;
        reached.set(next, steps + 1);
      }
    }
    return undefined;
  }
}

function added(bag: Readonly<Bag>, bonus: Bonus, count: number): Bag {
  return { ...bag, [bonus]: bag[bonus] + count };
}
