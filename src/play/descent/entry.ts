// Between a Descent's address, its label and its game.
import { dailyDescent, doorsOf } from '../../core/descent/doors.ts';
import { DESCENT_RULES, type DescentSetup } from '../../core/descent/rules.ts';
import { type Recording, playThrough } from '../../core/formats/recording.ts';
import { parseSeed } from '../../core/random.ts';
import { address, optional } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { readDay } from '../daily/days.ts';
import { isUnmet } from '../session/credit.ts';
import type { Entry } from '../session/run.ts';
import type { ScreenContext } from '../services.ts';
import { doorsTaken } from './floors.ts';

export type DescentEntry = Entry<DescentSetup>;

export async function readDescentEntry(context: ScreenContext): Promise<DescentEntry> {
  const { params, services, leaving } = context;
  const day = readDay(context, 'descent');
  const named = day ? dailyDescent(day.date) : optional(params, 'seed', parseSeed);
  const seed = named ?? newSeed();
  const first = await orThrow(services.solver.run(leaving, 'openDoor', doorsOf(seed, 1)[0]));
  if (day) return { ...day.entry, setup: { seed, first } };
  return {
    ...seedEntry({ seed, first }),
    runId: isUnmet(services.seen, descentKeys(seed))
      ? services.settings.sharedId(`${seed}-descent`)
      : undefined,
    // An address that names no seed means an unfinished run with any.
    resumes: named === undefined ? (save) => save.address.startsWith('#/descent?seed=') : undefined,
  };
}

/** A seed gives away its floors, whichever way it is played. */
export function descentKeys(seed: number): string[] {
  return [`descent/1/${seed}`];
}

/** Whether a replay's floors are those that its seed gives. */
export async function hasOwnFloors(
  recording: Recording,
  { services, leaving }: ScreenContext,
): Promise<boolean> {
  const { setup, history } = playThrough(DESCENT_RULES, recording);
  for (const [above, taken] of doorsTaken(setup, history.turns).entries()) {
    const door = doorsOf(setup.seed, above + 1)[taken.index];
    const own = await orThrow(services.solver.run(leaving, 'openDoor', door));
    if (DESCENT_RULES.writeMove(own) !== DESCENT_RULES.writeMove(taken)) return false;
  }
  return true;
}

export function seedEntry(setup: DescentSetup): DescentEntry {
  return { address: descentAddress(setup.seed), label: { kind: 'descent' }, setup };
}

export function descentAddress(seed = newSeed()): string {
  return address('descent', { seed });
}
