// The replay that an address names, which puzzle it truly is of, and what watching it would spoil.
import { courseOfDay } from '../../core/descent/course.ts';
import { setupOf } from '../../core/descent/rules.ts';
import type { Label } from '../../core/formats/label.ts';
import type { Recording } from '../../core/formats/recording.ts';
import { orderOfDay } from '../../core/maze/generate/pocket.ts';
import { MAZE_RULES } from '../../core/maze/rules.ts';
import { dayPlan } from '../../core/minesweeper/generate/daily.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { Problem, unlessProblem } from '../../core/problem.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import type { Mode } from '../../core/rules.ts';
import { required, withQuery } from '../../systems/address.ts';
import { parseDay } from '../../core/date.ts';
import type { Day } from '../../systems/storage/attempts.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { dayEntry, dayOf, isDaily } from '../daily/days.ts';
import { descentKeys, hasOwnFloors } from '../descent/entry.ts';
import { mazeKeys } from '../maze/entry.ts';
import { pocketSetup } from '../maze/pocket.ts';
import { boardOfDay, minesKeys } from '../minesweeper/entry.ts';
import type { ScreenContext } from '../services.ts';
import { isAnswerSeen, showAnswer } from '../session/credit.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import { readReplayData } from './link.ts';

type Keys = readonly string[];

interface Puzzles {
  keysOf(setup: string): Keys;
  isOfDay(date: string, setup: string, context: ScreenContext): boolean | Promise<boolean>;
  /** Where moves bring boards of their own: whether those are the setup's. */
  isGenuine?(recording: Recording, context: ScreenContext): Promise<boolean>;
}

const PUZZLES: Record<Mode, Puzzles> = {
  maze: {
    keysOf: (setup) => mazeKeys(MAZE_RULES.parseSetup(setup)),
    isOfDay: async (date, setup, context) =>
      overlap(PUZZLES.maze.keysOf(setup), mazeKeys(await pocketSetup(orderOfDay(date), context))),
  },
  mines: {
    keysOf: (setup) => minesKeys(MINES_RULES.parseSetup(setup)),
    isOfDay: async (date, setup, context) =>
      RECORD.field(dayPlan(date).field) === RECORD.field(MINES_RULES.parseSetup(setup)) &&
      overlap(PUZZLES.mines.keysOf(setup), minesKeys(await boardOfDay(date, context))),
  },
  descent: {
    keysOf: (setup) => descentKeys(setupOf(setup)),
    isOfDay: (date, setup) => overlap(PUZZLES.descent.keysOf(setup), descentKeys(courseOfDay(date))),
    isGenuine: hasOwnFloors,
  },
};

export interface FoundReplay {
  /** If its label names a daily, that is true. */
  readonly recording: Recording;
  /** A puzzle that the player has yet to finish, and that would count as assisted once this is watched. */
  readonly spoils?: { readonly label: Label; readonly address: string };
}

export async function findReplay(context: ScreenContext): Promise<FoundReplay> {
  const { params, services } = context;
  const id = params.get('id');
  const game = id === null ? undefined : await services.archive.game(id);
  if (id !== null && !game) throw new Problem('noSuchGame');
  const found = game?.recording ?? (await readReplayData(required(params, 'data')));
  // The player's own games are what they were, whatever their dates give now.
  const own = game?.summary.kind === 'opened' ? undefined : game?.summary.label;
  const { label, day } = own ? { label: own, day: dayOf(own) } : await identify(found, context);
  const keys = keysOf(found);
  const save = unfinishedGames(services).find(
    (other) =>
      !other.assisted &&
      other.rules === found.rules &&
      overlap(
        keys,
        unlessProblem(() => keysOf(other)),
      ),
  );
  const waiting = save
    ? { label: save.label, address: withQuery(save.address, { game: save.id }) }
    : day && !services.attempts.at(day)?.result
      ? dayEntry(day)
      : undefined;
  return { recording: { ...found, label }, spoils: isAnswerSeen(services.seen, keys) ? undefined : waiting };
}

/** To be called before a replay is on the screen. */
export function noteWatched({ services }: ScreenContext, recording: Recording): void {
  showAnswer(services.seen, keysOf(recording));
}

function keysOf({ rules, setup }: Recording): Keys {
  return PUZZLES[RULEBOOK[rules].mode].keysOf(setup);
}

/** A replay is a daily's if its board is that of the date that it claims, or of today's whatever it claims. */
async function identify(recording: Recording, context: ScreenContext): Promise<{ label?: Label; day?: Day }> {
  const { label: claim, rules, setup } = recording;
  const { mode } = RULEBOOK[rules];
  const { isOfDay, isGenuine = () => true } = PUZZLES[mode];
  const today = context.services.clock.today();
  const label = claim && isDaily(claim) ? undefined : claim;
  for (const date of new Set([today, unlessProblem(() => parseDay(claim?.name ?? '', today)) ?? today])) {
    if (!(await isOfDay(date, setup, context))) continue;
    const day = { date, mode };
    return { day, label: (await isGenuine(recording, context)) ? dayEntry(day).label : label };
  }
  return { label };
}

function overlap(keys: Keys, others: Keys = []): boolean {
  return keys.some((key) => others.includes(key));
}
