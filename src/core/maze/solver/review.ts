import { wasRefused } from '../../rules.ts';
import { H_REFUND } from '../step.ts';
import { BOTS, type Plan, plan } from './bot.ts';
import { type MazeMove, writeMove } from '../moves.ts';
import { findPar } from '../par/search.ts';
import { hiddenRisks } from './clues.ts';
import { deduce, hiddenTarget } from './riskless.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';

export type Loss =
  | { readonly kind: 'none' }
  | { readonly kind: 'unknown' }
  | {
      readonly kind: 'lost';
      /** The first move after which the level's figure, its par or its target, was out of reach, counted from 0. */
      readonly index: number;
      /** A move that would have kept it in reach. */
      readonly better: MazeMove;
      /** The steps by which it was then out of reach: Infinity if no way to win was left. */
      readonly lost: number;
      /** `unseen`: `better` was so only by shuffles or mines that the screen did not show. */
      readonly cause: 'mistake' | 'unseen';
    };

/** The best finish from some point of a run, and the moves to it. */
interface BestFinish {
  readonly steps: number;
  readonly moves: readonly MazeMove[];
}

/** Gives nothing without a proof. */
type Solve = (after: readonly MazeMove[]) => BestFinish | undefined;

/** A review asks for a few plans only, so it can afford to miss less than a playing bot does. */
const WIDTH = 400;

/** A smaller gap between two estimates is a tie, in steps. */
const CLEAR_GAP = 0.5;

/** Where a run first lost ground. The best finish never improves as a run goes on, so bisection finds it. */
export function firstLoss(
  setup: MazeSetup,
  run: readonly MazeMove[],
  shouldStop: () => boolean = () => false,
): Loss {
  const solve: Solve = (after) => {
    const result = findPar(setup, { after, shouldStop });
    if (result.kind === 'unwinnable') return { steps: Infinity, moves: [] };
    return result.kind === 'route' && result.proven ? result : undefined;
  };
  const par = solve([]);
  if (par?.steps === Infinity) return { kind: 'none' };
  // Par sees hidden mines, so among those a run is measured against the target that the player was shown.
  const goal = par && (setup.level.rules.unseen ? hiddenTarget(setup, shouldStop) : par);
  const figure = goal && 'steps' in goal ? goal.steps : undefined;
  const accepted = figure !== undefined && opening(setup, run, figure, shouldStop);
  if (!par || !accepted) return { kind: 'unknown' };
  const keeps = (finish: BestFinish | undefined): boolean => finish !== undefined && finish.steps <= figure;
  const moves = accepted.map((index) => run[index]);
  const end = solve(moves);
  if (keeps(end)) return { kind: 'none' };

  // The end of a long run can be too hard to prove when its first loss is not.
  let kept = follow(moves, 0, par.moves);
  let lost = { count: moves.length, steps: end?.steps };
  while (lost.count > kept.count + 1) {
    const count = Math.floor((kept.count + lost.count) / 2);
    const finish = solve(moves.slice(0, count));
    if (!finish) return { kind: 'unknown' };
    if (keeps(finish)) kept = follow(moves, count, finish.moves);
    else lost = { count, steps: finish.steps };
  }
  if (lost.steps === undefined) return { kind: 'unknown' };

  const before = moves.slice(0, kept.count);
  const keepsPar = (move: MazeMove): boolean => keeps(solve([...before, move]));
  const seen = visiblyBetter(setup, before, moves[kept.count], kept.next, keepsPar, shouldStop);
  if (shouldStop()) return { kind: 'unknown' };
  return {
    kind: 'lost',
    index: accepted[kept.count],
    better: seen ?? kept.next,
    lost: lost.steps - figure,
    cause: seen ? 'mistake' : 'unseen',
  };
}

/** The explosions of a run among hidden mines, each with the risk that the counts had shown. */
export function hiddenBlasts(setup: MazeSetup, run: readonly MazeMove[]): { index: number; risk: number }[] {
  const game = new MazeGame(setup);
  return run.flatMap((move, index) =>
    game.play(move).flatMap((event) => {
      if (event.kind !== 'exploded') return [];
      game.undo();
      const risk = hiddenRisks(game.view()).odds[event.cell];
      game.play(move);
      return { index, risk };
    }),
  );
}

/** The indexes of a run's accepted moves, up to where they are more than any route of `figure` steps can have. */
function opening(
  setup: MazeSetup,
  run: readonly MazeMove[],
  figure: number,
  shouldStop: () => boolean,
): number[] | undefined {
  // Each H is a move, and pays for up to two more.
  const longest = figure + (1 + H_REFUND) * (setup.level.signs.split('H').length - 1);
  const game = new MazeGame(setup);
  const accepted: number[] = [];
  for (let index = 0; index < run.length && accepted.length <= longest && game.status !== 'won'; index++) {
    if (shouldStop()) return undefined;
    if (!wasRefused(game.play(run[index]))) accepted.push(index);
  }
  return accepted;
}

/** As far as a run goes on along a par route it keeps par, and needs no search to say so. */
function follow(
  run: readonly MazeMove[],
  count: number,
  route: readonly MazeMove[],
): { count: number; next: MazeMove } {
  const shared = route.findIndex((move, index) => !isSame(move, run[count + index]));
  return { count: count + shared, next: route[shared] };
}

/**
 * A move that keeps par and that every bot, from the view alone, rates clearly above the one made.
 * Par may have several routes, so the bots' own choices are tried too.
 */
function visiblyBetter(
  setup: MazeSetup,
  before: readonly MazeMove[],
  made: MazeMove,
  parMove: MazeMove,
  keepsPar: (move: MazeMove) => boolean,
  shouldStop: () => boolean,
): MazeMove | undefined {
  const game = new MazeGame(setup);
  for (const move of before) game.play(move);
  const view = deduce(game.view()).proven;
  const plans = (first?: MazeMove): (Plan | undefined)[] =>
    BOTS.map((bot) => plan(view, bot, { width: WIDTH, first, shouldStop }));
  const estimates = (first: MazeMove): number[] => plans(first).map((best) => best?.estimate ?? Infinity);

  const afterMade = estimates(made);
  const looksBetter = (move: MazeMove): boolean =>
    estimates(move).every((estimate, bot) => estimate + CLEAR_GAP <= afterMade[bot]);
  if (looksBetter(parMove)) return parMove;
  const choices = plans().flatMap((best) => best?.moves[0] ?? []);
  const distinct = new Map(choices.map((move) => [writeMove(move), move]));
  return [...distinct.values()].find((move) => looksBetter(move) && keepsPar(move));
}

function isSame(move: MazeMove, other: MazeMove | undefined): boolean {
  return other !== undefined && writeMove(move) === writeMove(other);
}
