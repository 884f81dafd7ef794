// Between a maze's address, its label and its game.
import type { Label } from '../../core/formats/label.ts';
import { CLASSIC, fairClassicSeed } from '../../core/maze/classic.ts';
import { DIFFICULTIES } from '../../core/maze/generate/generator.ts';
import { orderOfDay } from '../../core/maze/generate/pocket.ts';
import { withRules } from '../../core/maze/level-rules.ts';
import { type Level, parseLevel, writeLevel } from '../../core/maze/level.ts';
import { type MazeSetup, rulesOf } from '../../core/maze/rules.ts';
import { Problem, excerpt } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { type Query, address, choice, optional, withQuery } from '../../systems/address.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import { newSeed } from '../../systems/ids.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { CAMPAIGN, chapterOf } from '../campaign/campaign.ts';
import { campaignLevel } from '../campaign/levels.ts';
import { dayEntry, dayOf, isDaily, readDay } from '../daily/days.ts';
import { DEFAULT_PLACE, type Place } from '../places.ts';
import type { ScreenContext } from '../services.ts';
import type { Entry } from '../session/run.ts';
import { orderOf, pocketEntry, pocketSetup } from './pocket.ts';

export type MazeEntry = Entry<MazeSetup>;

export async function readMazeEntry(context: ScreenContext): Promise<MazeEntry> {
  const { params } = context;
  const day = readDay(context, 'maze');
  if (day) return { ...day.entry, setup: await pocketSetup(orderOfDay(day.date), context) };
  const id = params.get('campaign');
  if (id !== null) {
    if (!CAMPAIGN.some((level) => level.id === id)) throw new Problem('noSuchLevel', { text: excerpt(id) });
    return campaignEntry(id);
  }

  const difficulty = choice(params, 'pocket', DIFFICULTIES);
  if (difficulty) {
    const seed = optional(params, 'seed', parseSeed);
    const order = { difficulty, seed: seed ?? newSeed() };
    const entry = pocketEntry(order, await pocketSetup(order, context));
    return seed === undefined ? withAnySeed(entry) : entry;
  }

  const level = optional(params, 'level', parseLevel);
  const named = level?.rules.shuffles === false ? 0 : (optional(params, 'seed', parseSeed) ?? level?.seed);
  const free = !level && Boolean(choice(params, 'teleport', ['anywhere']));
  const entry = level
    ? levelEntry({ level, seed: named ?? newSeed() }, labelIn(params, level))
    : classicEntry(free, named);
  return named === undefined ? withAnySeed(entry) : entry;
}

/** An address that names no seed means an unfinished game with any. */
function withAnySeed(entry: MazeEntry): MazeEntry {
  return { ...entry, resumes: (save) => withoutSeed(save.address) === withoutSeed(entry.address) };
}

/** Which level a replay is of. A daily's label has been checked; any other is believed only as far as the level bears it out. */
export function recognise(setup: MazeSetup, claimed?: Label): MazeEntry {
  const text = textOf(setup);
  const day = claimed && dayOf(claimed);
  if (day) return { ...dayEntry(day), setup };
  if (claimed && isDaily(claimed)) return levelEntry(setup, claimed);
  const known = [
    classicEntry(false, setup.seed),
    classicEntry(true, setup.seed),
    ...CAMPAIGN.map(({ id }) => campaignEntry(id)),
  ];
  return (
    known.find((entry) => textOf(entry.setup) === text) ??
    levelEntry(
      setup,
      claimed?.kind === 'random' || claimed?.kind === 'pocket'
        ? randomLabel(setup.level, claimed.grade)
        : undefined,
    )
  );
}

/** Without a seed it draws a fair one. */
export function classicEntry(free: boolean, seed = fairClassicSeed(newSeed(), free)): MazeEntry {
  return {
    address: address('maze', { teleport: free && 'anywhere', seed }),
    label: { kind: free ? 'freeClassic' : 'classic' },
    setup: { level: free ? withRules(CLASSIC, { teleport: 'anywhere' }) : CLASSIC, seed },
  };
}

/** `more` is `random`, for a generated maze's difficulty, or `editing`, for the id of a level under test. */
export function levelAddress(level: Level, seed = level.seed, more: Query = {}): string {
  return address('maze', {
    level: writeLevel({ ...level, seed: undefined }),
    ...more,
    seed: level.rules.shuffles && seed,
  });
}

/** A campaign level and a daily are puzzles of one seed, and buried mines need none. */
export function hasOtherSeeds({ label, setup }: MazeEntry): boolean {
  return setup.level.rules.shuffles && label.kind !== 'campaign' && !isDaily(label);
}

export function withNewSeed({ label, setup }: MazeEntry, seed = newSeed()): MazeEntry {
  return isClassic(label)
    ? classicEntry(label.kind === 'freeClassic')
    : levelEntry({ level: setup.level, seed }, label);
}

/** The seed that its address names. A pocket maze is generated from one, and shuffled by another. */
export function seedOf({ label, setup }: MazeEntry): number {
  return orderOf(label)?.seed ?? setup.seed;
}

export function addressWithSeed(entry: MazeEntry, seed: number): string {
  return withQuery(withoutSeed(entry.address), { seed });
}

export function isClassic({ kind }: Label): boolean {
  return kind === 'classic' || kind === 'freeClassic';
}

/** Classic has one best score over all seeds; any other level has one for each. */
export function recordKey({ label: { kind, name = '' }, setup }: Pick<MazeEntry, 'label' | 'setup'>): string {
  if (kind === 'classic' || kind === 'freeClassic') return RECORD[kind];
  if (kind === 'campaign') return RECORD.campaign(name);
  return RECORD.level(mazeKeys(setup)[0]);
}

export function mazeKeys(setup: MazeSetup): string[] {
  return [fingerprint(textOf({ ...setup, level: { ...setup.level, name: undefined } }))];
}

function campaignEntry(id: string): MazeEntry {
  const level = campaignLevel(id);
  return {
    address: address('maze', { campaign: id }),
    label: { kind: 'campaign', name: id },
    setup: { level, seed: level.seed ?? 0 },
  };
}

function levelEntry(setup: MazeSetup, label: Label = { kind: 'maze', name: setup.level.name }): MazeEntry {
  const more = { random: label.grade, editing: label.kind === 'test' && label.name };
  return { address: levelAddress(setup.level, setup.seed, more), label, setup };
}

function labelIn(params: URLSearchParams, level: Level): Label | undefined {
  const editing = params.get('editing');
  if (editing !== null) return { kind: 'test', name: editing };
  const grade = choice(params, 'random', ['easy', 'normal', 'hard']);
  return grade && randomLabel(level, grade);
}

function randomLabel({ rows, cols }: Level, grade: Label['grade'] = 'normal'): Label {
  return { kind: 'random', name: `${rows}×${cols}`, grade };
}

function textOf(setup: MazeSetup): string {
  return rulesOf(setup.level).writeSetup(setup);
}

function withoutSeed(hash: string): string {
  return hash.replace(/[?&]seed=\d+$/, '');
}

const BY_GRADE = { easy: 'orchard', normal: 'ruins', hard: 'castle' } as const;
/** From Sunday. */
const BY_WEEKDAY = ['observatory', 'garden', 'orchard', 'shore', 'ruins', 'castle', 'snow'] as const;

/** Where a maze is set, in play and in its replays. */
export function mazePlace({ kind, name = '', grade = 'normal' }: Label, level: Level): Place {
  if (kind === 'campaign') return chapterOf(name)?.place ?? DEFAULT_PLACE;
  if (level.rules.covered) return 'burrow';
  // Successive pocket mazes get different places.
  if (kind === 'pocket') return BY_WEEKDAY[Number(name) % BY_WEEKDAY.length] ?? DEFAULT_PLACE;
  if (kind === 'random') return level.rules.unseen ? 'marsh' : BY_GRADE[grade];
  if (kind === 'dayMaze' || kind === 'dailyMaze')
    return BY_WEEKDAY[new Date(name).getUTCDay()] ?? DEFAULT_PLACE;
  return DEFAULT_PLACE;
}
