import type { Board } from '../board.ts';
import {
  CLICK_KINDS,
  type ClickCounts,
  type ClickKind,
  type MinesMove,
  clickKindOf,
  isNoFlag,
} from '../moves.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';
import { bbbv, solvedBbbv } from './bbbv.ts';
import { findWaste } from '../review/waste.ts';
import { zini } from './zini.ts';

/** What a recording holds beside its moves. */
export interface Effort {
  /** In milliseconds. */
  readonly time: number;
  /** All clicks: the moves, refused clicks, and moves that were undone. */
  readonly clicks: number;
  /** Older games did not count these by kind. */
  readonly refused?: ClickCounts;
}

export interface ClickSplit {
  readonly useful: number;
  /** Moves that `findWaste` names. */
  readonly wasted: number;
  readonly refused: number;
}

/** A figure is missing where it has no meaning, such as a rate over no time. */
export interface GameFigures {
  readonly bbbv: number;
  readonly solvedBbbv: number;
  readonly zini: number;
  readonly clicks: Readonly<Record<ClickKind, ClickSplit>>;
  /** Clicks that left no move and whose kind is not known. */
  readonly otherClicks: number;
  readonly noFlag: boolean;
  readonly bbbvPerSecond?: number;
  /** Solved 3BV a click: 1 is a flawless game without chords. */
  readonly efficiency?: number;
  /** ZiNi a click. Only for a win, since ZiNi is for the whole board. */
  readonly ziniEfficiency?: number;
  /** For a loss, the milliseconds that the whole board would have taken at that pace. */
  readonly estimatedTime?: number;
}

export function gameFigures(
  setup: MinesSetup & Board,
  moves: readonly MinesMove[],
  { time, clicks, refused }: Effort,
): GameFigures {
  const game = new MinesGame(setup);
  for (const move of moves) game.play(move);
  const figures = { bbbv: bbbv(setup), solvedBbbv: solvedBbbv(setup, game.view().faces), zini: zini(setup) };

  const split = { left: noClicks(), right: noClicks(), chord: noClicks() };
  const wasted = new Set(findWaste(setup, moves).map(({ moveIndex }) => moveIndex));
  moves.forEach(
    ({ kind }, moveIndex) => split[clickKindOf(kind)][wasted.has(moveIndex) ? 'wasted' : 'useful']++,
  );
  for (const kind of CLICK_KINDS) split[kind].refused = refused?.[kind] ?? 0;
  const known = CLICK_KINDS.reduce((sum, kind) => sum + split[kind].refused, moves.length);

  return {
    ...figures,
    clicks: split,
    otherClicks: Math.max(clicks - known, 0),
    noFlag: isNoFlag(moves),
    bbbvPerSecond: ratio(1000 * figures.solvedBbbv, time),
    efficiency: ratio(figures.solvedBbbv, clicks),
    ziniEfficiency: game.status === 'won' ? ratio(figures.zini, clicks) : undefined,
    estimatedTime:
      game.status === 'lost' && time > 0 ? ratio(time * figures.bbbv, figures.solvedBbbv) : undefined,
  };
}

function noClicks(): Record<keyof ClickSplit, number> {
  return { useful: 0, wasted: 0, refused: 0 };
}

function ratio(amount: number, per: number): number | undefined {
  return per > 0 ? amount / per : undefined;
}
