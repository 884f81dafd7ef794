import type { Point } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';

/** A move names the mark it leaves, so a replay does not depend on the question-mark setting. */
export type MinesMark = 'flag' | 'question' | 'unmark';

export interface MinesMove {
  readonly kind: 'reveal' | 'chord' | MinesMark;
  readonly at: Point;
}

const KINDS: Record<string, MinesMove['kind']> = {
  r: 'reveal',
  c: 'chord',
  f: 'flag',
  q: 'question',
  u: 'unmark',
};

export function parseMove(text: string): MinesMove {
  const match = /^([rcfqu])(\d+),(\d+)$/.exec(text);
  if (!match) throw new Problem('badMinesMove', { text: excerpt(text) });
  return { kind: KINDS[match[1]], at: [Number(match[2]), Number(match[3])] };
}

export function writeMove({ kind, at }: MinesMove): string {
  return `${kind[0]}${at.join(',')}`;
}

/** Clicks as players count them, whatever the device: a reveal is a left click, and any mark a right one. */
export const CLICK_KINDS = ['left', 'right', 'chord'] as const;
export type ClickKind = (typeof CLICK_KINDS)[number];
export type ClickCounts = Record<ClickKind, number>;

export function clickKindOf(kind: MinesMove['kind']): ClickKind {
  if (kind === 'chord') return kind;
  return kind === 'reveal' ? 'left' : 'right';
}

/** What players call NF. */
export function isNoFlag(moves: readonly MinesMove[]): boolean {
  return moves.every(({ kind }) => kind !== 'flag');
}
