import { draw } from '../../random.ts';

/** A set that grows by one link, so that a state shares all but its newest member with its parent. */
export interface PersistentSet {
  readonly member: number;
  readonly rest: PersistentSet | undefined;
  readonly size: number;
  /** The same for the same members, in whatever order they came. */
  readonly hash: number;
}

export const EMPTY: PersistentSet = { member: -1, rest: undefined, size: 0, hash: 0 };

export function linked(chain: PersistentSet, member: number): PersistentSet {
  return { member, rest: chain, size: chain.size + 1, hash: chain.hash ^ (draw(0, 0, member) >>> 2) };
}

export function holds(chain: PersistentSet, member: number): boolean {
  for (let link = chain; link.rest; link = link.rest) if (link.member === member) return true;
  return false;
}

/** How many members of `a` are not in `b`, each counted once or by its weight. */
export function surplus(a: PersistentSet, b: PersistentSet, weights?: Float64Array): number {
  let [shared, other] = [a, b];
  while (shared !== other) {
    if (shared.size > other.size) shared = shared.rest!;
    else other = other.rest!;
  }
  let count = 0;
  for (let link = a; link !== shared; link = link.rest!) {
    other = b;
    while (other !== shared && other.member !== link.member) other = other.rest!;
    if (other === shared) count += weights ? weights[link.member] : 1;
  }
  return count;
}

export function sameMembers(a: PersistentSet, b: PersistentSet): boolean {
  return a === b || (a.hash === b.hash && a.size === b.size && surplus(a, b) === 0);
}
