// Between a Descent's address, its label and its game.
import {
  type Course,
  DEPTHS,
  type Depth,
  courseOfDay,
  doorsOf,
  groundOf,
} from '../../core/descent/course.ts';
import { writeDescentMove } from '../../core/descent/moves.ts';
import { type DescentSetup, descentRulesOf, setupOf } from '../../core/descent/rules.ts';
import { type Recording, readRecording } from '../../core/formats/recording.ts';
import { unlessProblem } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { address, choice, optional } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import type { Save } from '../../systems/storage/saves.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { readDay } from '../daily/days.ts';
import { isUnmet } from '../session/credit.ts';
import type { Entry } from '../session/run.ts';
import { latestSaves } from '../session/unfinished.ts';
import type { ScreenContext } from '../services.ts';
import { doorsTaken } from './floors.ts';

export type DescentEntry = Entry<DescentSetup>;

export async function readDescentEntry(context: ScreenContext): Promise<DescentEntry> {
  const { params, services } = context;
  const day = readDay(context, 'descent');
  if (day) {
    const saved = savedEntry(context, (save) => save.address === day.entry.address);
    return saved ?? { ...day.entry, setup: await setupFor(courseOfDay(day.date), context) };
  }
  const [named, asked] = [optional(params, 'seed', parseSeed), choice(params, 'depth', DEPTHS)];
  // What an address leaves out may be anything, for an unfinished run.
  const saved = savedEntry(
    context,
    ({ label }, { seed, depth }) =>
      label.kind === 'descent' && seed === (named ?? seed) && depth === (asked ?? depth),
  );
  if (saved) return saved;
  const depth = asked ?? (named === undefined ? services.settings.current.value.descentDepth : 'gentle');
  const course = { seed: named ?? newSeed(), depth, daily: false };
  return {
    ...seedEntry(await setupFor(course, context)),
    runId: isUnmet(services.seen, descentKeys(course))
      ? services.settings.sharedId(`${course.seed}-${depth}`)
      : undefined,
  };
}

export async function setupFor(course: Course, { services, leaving }: ScreenContext): Promise<DescentSetup> {
  return { ...course, first: await orThrow(services.solver.run(leaving, 'openDoor', doorsOf(course)[0][0])) };
}

/** The run that this tab or its address names, or else the latest unfinished one that fits. Its save says which rules it has. */
function savedEntry(
  { params, services }: ScreenContext,
  fits: (save: Save, course: Course) => boolean,
): DescentEntry | undefined {
  const meant = params.get('game') ?? services.addressBar.game();
  const runs = latestSaves(services).flatMap((save) => {
    const setup = save.rules.startsWith('descent/') && unlessProblem(() => setupOf(save.setup));
    return setup ? [{ save, setup }] : [];
  });
  const found =
    runs.find(({ save }) => save.id === meant) ??
    runs.find(({ save, setup }) => !save.over && !save.fromReplay && fits(save, setup));
  if (!found) return undefined;
  const { save, setup } = found;
  return { address: save.address, label: save.label, setup, resumes: ({ id }) => id === save.id };
}

/** A seed gives away its floors, and Oath's are Deep's. */
export function descentKeys(course: Course): string[] {
  const { seed, depth, daily } = course;
  return [
    depth === 'old' ? `descent/1/${seed}` : `descent/2/${seed}/${groundOf(course)}${daily ? '/daily' : ''}`,
  ];
}

/** Whether a replay's floors are those that its seed gives. */
export async function hasOwnFloors(
  recording: Recording,
  { services, leaving }: ScreenContext,
): Promise<boolean> {
  const { setup, turns } = readRecording(descentRulesOf(setupOf(recording.setup)), recording);
  const doors = doorsOf(setup);
  for (const [above, taken] of doorsTaken(setup, turns).entries()) {
    const door = doors.at(above)?.at(taken.index);
    if (!door) return false;
    const own = await orThrow(services.solver.run(leaving, 'openDoor', door));
    if (writeDescentMove(own) !== writeDescentMove(taken)) return false;
  }
  return true;
}

export function seedEntry(setup: DescentSetup): DescentEntry {
  const depth = setup.depth === 'old' ? undefined : setup.depth;
  return { address: descentAddress(depth, setup.seed), label: { kind: 'descent', name: depth }, setup };
}

export function descentAddress(depth: Depth | undefined, seed = newSeed()): string {
  return address('descent', { seed, depth });
}
