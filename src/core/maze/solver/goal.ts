import { type LevelGrades, gradesOf } from '../buried/grade.ts';
import { isCave } from '../cave/twists.ts';
import type { Route } from './bot.ts';
import { targetOf } from '../buried/hinted-walk.ts';
import { type ParResult, findPar } from '../par/search.ts';
import { hiddenTarget } from './riskless.ts';
import type { MazeSetup } from '../rules.ts';

/** What a level's stars count against: its par or, where mines are unseen, a target. A cave has neither. */
export type Goal = (ParResult | ({ readonly kind: 'target'; readonly risky: boolean } & Route)) & {
  /** Only for buried mines. */
  readonly grades?: LevelGrades;
};

export function findGoal(setup: MazeSetup, shouldStop: () => boolean): Goal {
  const { level } = setup;
  if (isCave(level)) return { kind: 'unknown', grades: gradesOf(level) };
  if (!level.rules.unseen) return findPar(setup, { shouldStop });
  if (level.rules.covered) {
    const target = targetOf(level);
    const goal: Goal = target ? { ...target, kind: 'target', risky: false } : noTarget(setup, shouldStop);
    return { ...goal, grades: gradesOf(level) };
  }
  const found = hiddenTarget(setup, shouldStop);
  if (found.kind === 'none') return noTarget(setup, shouldStop);
  return { ...found, kind: 'target', risky: found.kind === 'risky' };
}

/** Only to tell a level that cannot be won, so the search is a short one. */
function noTarget(setup: MazeSetup, shouldStop: () => boolean): Goal {
  return {
    kind: findPar(setup, { shouldStop, maxStates: 2000 }).kind === 'unwinnable' ? 'unwinnable' : 'unknown',
  };
}

/** The figure that stars may count against. Only a proven one is ever called par. */
export function figureOf(goal: Goal): { par: number } | { target: number } | undefined {
  if (goal.kind === 'target') return { target: goal.steps };
  return goal.kind === 'route' && goal.proven ? { par: goal.steps } : undefined;
}
