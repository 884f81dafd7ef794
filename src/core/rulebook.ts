import { DESCENT_RULES, OLD_DESCENT_RULES } from './descent/rules.ts';
import { BURIED_RULES, CAVE_RULES, MAZE_RULES } from './maze/rules.ts';
import { MINES_RULES } from './minesweeper/rules.ts';
import type { GameEvent, Rules, RulesId } from './rules.ts';

/** The rules that a stored game names. */
export const RULEBOOK: Record<RulesId, Rules<unknown, unknown, GameEvent, unknown>> = {
  'maze/1': MAZE_RULES,
  'buried/1': BURIED_RULES,
  'buried/2': CAVE_RULES,
  'mines/1': MINES_RULES,
  'descent/1': OLD_DESCENT_RULES,
  'descent/2': DESCENT_RULES,
};
