// What a step onto covered ground took: luck, a count or two, or more.
import { isProven, prove } from '../deduction/analyse.ts';
import { MINE, SAFE, UNKNOWN } from '../deduction/knowledge.ts';
import { type Cell, distance } from '../grid.ts';
import { turned } from '../maze/cave/wheels.ts';
import { type MazeView, mayHideMine } from '../maze/view.ts';
import { allKnowledge } from '../maze/solver/clues.ts';

/** What is proven this near a feat counts as part of it. */
const FEAT_REACH = 3;
const FEAT_BUDGET = 500_000;

/** By tile, what earlier feats have proven, so that one thought is not applauded twice. */
export type Insights = ReadonlyMap<Cell, typeof MINE | typeof SAFE>;

export type Judgement =
  | { readonly kind: 'plain' | 'gamble' }
  /** It was proven, but only by three counts or more together, or by the number of mines. */
  | { readonly kind: 'feat'; readonly insights: Insights };

export function classifyStep(before: MazeView, cell: Cell, insights: Insights): Judgement {
  if (!mayHideMine(before, cell)) return { kind: 'plain' };
  const turns = before.cave?.turns ?? 0;
  const knowledge = allKnowledge(before);
  const { state } = knowledge;
  for (const [tile, proven] of insights) {
    const at = turned(before, tile, turns);
    if (state[at] === UNKNOWN) knowledge.settle(at, proven);
  }
  prove(knowledge, 'normal');
  if (state[cell] === SAFE) return { kind: 'plain' };
  if (!isProven(knowledge, cell, SAFE)) return { kind: 'gamble' };

  prove(knowledge, 'hard', { left: FEAT_BUDGET });
  const near = [...state.keys()].filter((other) => distance(before, cell, other) <= FEAT_REACH);
  const found = ([MINE, SAFE] as const).flatMap((proven) =>
    knowledge.cellsThatAre(proven, near).map((other) => [turned(before, other, -turns), proven] as const),
  );
  return { kind: 'feat', insights: new Map([...insights, ...found]) };
}
