// Pocket mazes, random and daily. Their labels say which order made them.
import type { Label } from '../../core/formats/label.ts';
import { type PocketOrder, tricksOf } from '../../core/maze/generate/pocket.ts';
import type { Trick } from '../../core/maze/generate/tricks.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import type { ScreenContext } from '../services.ts';
import { sentences } from '../text/figures.ts';
import type { MazeEntry } from './entry.ts';

export async function pocketSetup(
  order: PocketOrder,
  { services, leaving }: ScreenContext,
): Promise<MazeSetup> {
  const level = await orThrow(services.solver.run(leaving, 'pocket', order));
  return { level, seed: level.seed };
}

export function pocketEntry({ difficulty, seed }: PocketOrder, setup: MazeSetup): MazeEntry {
  return {
    address: address('maze', { pocket: difficulty, seed }),
    label: { kind: 'pocket', name: String(seed), grade: difficulty },
    setup,
  };
}

/** The order of a random pocket maze. */
export function orderOf({ kind, name, grade }: Label): PocketOrder | undefined {
  return kind === 'pocket' && grade ? { difficulty: grade, seed: Number(name) >>> 0 } : undefined;
}

/** The next seed has the next theme. */
export function orderAfter({ difficulty, seed }: PocketOrder): PocketOrder {
  return { difficulty, seed: (seed + 1) >>> 0 };
}

/** The screen asks for the nudge at every move. */
const tricksBySetup = new WeakMap<MazeSetup, Trick[]>();

/** A question for each trick that the maze needs. A daily that was begun as a big maze has none. */
export function pocketNudge({ label, setup }: MazeEntry): string | undefined {
  if (label.kind !== 'pocket' && label.kind !== 'dayMaze') return undefined;
  if (!tricksBySetup.has(setup)) tricksBySetup.set(setup, tricksOf(setup));
  return (
    sentences(...tricksBySetup.get(setup)!.map((trick) => t(`play.pocket.nudges.${trick}`))) || undefined
  );
}
