import { type MazeMove, writeMove } from './moves.ts';
import { findPar } from './par/search.ts';
import type { MazeSetup } from './rules.ts';

export type Loss =
  | { readonly kind: 'none' }
  | { readonly kind: 'unknown' }
  | {
      readonly kind: 'lost';
      /** The first move after which par was out of reach, counted from 0. */
      readonly index: number;
      /** A move that would have kept par. */
      readonly better: MazeMove;
      /** The steps that the move cost: Infinity if it left no way to win. */
      readonly lost: number;
    };

interface Outlook {
  readonly steps: number;
  readonly moves: readonly MazeMove[];
}

/** Where a run first lost ground. The best finish never improves as a run goes on, so halving finds it. */
export function firstLoss(setup: MazeSetup, moves: readonly MazeMove[], shouldStop?: () => boolean): Loss {
  const outlookAfter = (count: number): Outlook | undefined => {
    const result = findPar(setup, { after: moves.slice(0, count), shouldStop });
    if (result.kind === 'unwinnable') return { steps: Infinity, moves: [] };
    return result.kind === 'route' && result.proven ? result : undefined;
  };
  const par = outlookAfter(0);
  const end = par && outlookAfter(moves.length);
  if (!par || !end) return { kind: 'unknown' };
  if (end.steps === par.steps) return { kind: 'none' };

  let kept = follow(moves, 0, par.moves);
  let lost = { count: moves.length, steps: end.steps };
  while (lost.count > kept.count + 1) {
    const count = Math.floor((kept.count + lost.count) / 2);
    const outlook = outlookAfter(count);
    if (!outlook) return { kind: 'unknown' };
    if (outlook.steps === par.steps) kept = follow(moves, count, outlook.moves);
    else lost = { count, steps: outlook.steps };
  }
  return { kind: 'lost', index: kept.count, better: kept.next, lost: lost.steps - par.steps };
}

/** As far as a run goes on along a par route it keeps par, and needs no search to say so. */
function follow(
  run: readonly MazeMove[],
  count: number,
  route: readonly MazeMove[],
): { count: number; next: MazeMove } {
  const shared = route.findIndex((move, index) => writeMove(move) !== writeMove(run[count + index]));
  return { count: count + shared, next: route[shared] };
}
