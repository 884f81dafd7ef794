// Between a Descent's address, its label and its game.
import { dailyDescent, doorsOf } from '../../core/descent/doors.ts';
import type { DescentSetup } from '../../core/descent/rules.ts';
import { parseSeed } from '../../core/random.ts';
import { address, optional } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { readDay } from '../daily/days.ts';
import type { Entry } from '../session/run.ts';
import type { ScreenContext } from '../services.ts';

export type DescentEntry = Entry<DescentSetup>;

/** A seed that has been played before has shown its floors, so only its first run is unassisted. */
export async function readDescentEntry(context: ScreenContext): Promise<DescentEntry> {
  const { params, services, leaving } = context;
  const day = readDay(context, 'descent');
  const named = day ? dailyDescent(day.date) : optional(params, 'seed', parseSeed);
  const seed = named ?? newSeed();
  const first = await orThrow(services.solver.run(leaving, 'openDoor', doorsOf(seed, 1)[0]));
  const assisted = services.records.has(RECORD.descentTried(seed));
  if (day) return { ...day.entry, setup: { seed, first }, assisted };
  return {
    ...seedEntry({ seed, first }),
    assisted,
    runId: assisted ? undefined : services.settings.sharedId(`${seed}-descent`),
    // An address that names no seed means an unfinished run with any.
    resumes: named === undefined ? (other) => other.startsWith('#/descent?seed=') : undefined,
  };
}

export function seedEntry(setup: DescentSetup): DescentEntry {
  return { address: descentAddress(setup.seed), label: { kind: 'descent' }, setup };
}

export function descentAddress(seed = newSeed()): string {
  return address('descent', { seed });
}
