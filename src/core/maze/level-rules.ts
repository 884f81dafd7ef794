// How one level plays. Its setup and its view both carry this value, and the rest of the game asks it.
import type { Cell } from '../grid.ts';
import type { Wheel } from './cave/wheels.ts';

export const MINE_KINDS = ['visible', 'hidden', 'buried'] as const;
export type MineKind = (typeof MINE_KINDS)[number];

/** What a level's text chooses. */
export interface RuleChoices {
  readonly mines: MineKind;
  /** The range of a T, in rows apart plus columns apart. */
  readonly teleport: number | 'anywhere';
  readonly wheels: readonly Wheel[];
  /** The tiles of each vein, by the cells that they start on. */
  readonly veins: readonly (readonly Cell[])[];
}

/** What follows from a kind of mines. */
interface Traits {
  /** Mines are not shown. Counts tell of them, and the player may flag them. */
  readonly unseen: boolean;
  /** Mines and bonuses move every few steps. */
  readonly shuffles: boolean;
  /** Ground is covered until it is entered or a 0 uncovers it, and the total of mines is shown. */
  readonly covered: boolean;
}

export type LevelRules = RuleChoices & Traits;

const TRAITS: Record<MineKind, Traits> = {
  visible: { unseen: false, shuffles: true, covered: false },
  hidden: { unseen: true, shuffles: true, covered: false },
  buried: { unseen: true, shuffles: false, covered: true },
};

export function levelRules(choices: Partial<RuleChoices>): LevelRules {
  const { mines = 'visible', teleport = 'anywhere', wheels = [], veins = [] } = choices;
  return { mines, teleport, wheels, veins, ...TRAITS[mines] };
}

export function withRules<Level extends { rules: LevelRules }>(
  level: Level,
  changes: Partial<RuleChoices>,
): Level {
  return { ...level, rules: levelRules({ ...level.rules, ...changes }) };
}

/** Of generated and newly drawn levels. A teleport with no range would win on the spot. */
export const USUAL_RULES = levelRules({ teleport: 3 });
