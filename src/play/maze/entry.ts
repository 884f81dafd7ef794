// Between a maze's address and its game.
import { CLASSIC } from '../../core/maze/classic.ts';
import { type Level, parseLevel, writeLevel } from '../../core/maze/level.ts';
import { MAZE_RULES, type MazeSetup } from '../../core/maze/rules.ts';
import { Problem, excerpt } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { address, choice, optional } from '../../systems/address.ts';
import { parseDay } from '../../systems/calendar.ts';
import { campaignLevel } from './campaign-levels.ts';
import { CAMPAIGN } from './campaign.ts';
import { fingerprint, newSeed } from '../../systems/ids.ts';
import type { Label } from '../../systems/storage/label.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { thinkOrFail } from '../../systems/worker/solver.ts';
import type { Entry } from '../run.ts';

export type MazeEntry = Entry<MazeSetup>;

export async function readMazeEntry(params: URLSearchParams, leaving: AbortSignal): Promise<MazeEntry> {
  const id = params.get('campaign');
  if (id !== null) {
    if (!CAMPAIGN.some((level) => level.id === id)) throw new Problem('noSuchLevel', { text: excerpt(id) });
    const level = campaignLevel(id);
    return {
      address: address('maze', { campaign: id }),
      label: { kind: 'campaign', name: id },
      setup: { level, seed: level.seed ?? 0 },
    };
  }
  const date = optional(params, 'daily', parseDay);
  if (date) {
    const setup = await thinkOrFail(leaving, 'dailyMaze', date);
    return { address: address('maze', { daily: date }), label: { kind: 'dailyMaze', name: date }, setup };
  }
  const level = optional(params, 'level', parseLevel);
  const seed = optional(params, 'seed', parseSeed) ?? level?.seed;
  const drawn = seed ?? newSeed();
  const entry = level
    ? levelEntry({ level, seed: drawn })
    : classicEntry(drawn, Boolean(choice(params, 'teleport', ['anywhere'])));
  // An address that names no seed means an unfinished game with any.
  return seed === undefined
    ? { ...entry, resumes: (other) => withoutSeed(other) === withoutSeed(entry.address) }
    : entry;
}

export function classicEntry(seed: number, free: boolean): MazeEntry {
  return {
    address: address('maze', { teleport: free && 'anywhere', seed }),
    label: { kind: free ? 'freeClassic' : 'classic' },
    setup: { level: free ? { ...CLASSIC, teleport: 'anywhere' } : CLASSIC, seed },
  };
}

export function levelEntry(setup: MazeSetup): MazeEntry {
  return {
    address: levelAddress(setup.level, setup.seed),
    label: { kind: 'maze', name: setup.level.name },
    setup,
  };
}

export function levelAddress(level: Level, seed = level.seed): string {
  return address('maze', { level: writeLevel({ ...level, seed: undefined }), seed });
}

/** A campaign level and a daily are puzzles of one seed. */
export function withNewSeed({ label, setup }: MazeEntry): MazeEntry | undefined {
  if (label.kind === 'maze') return levelEntry({ level: setup.level, seed: newSeed() });
  return isClassic(label) ? classicEntry(newSeed(), label.kind === 'freeClassic') : undefined;
}

export function isClassic({ kind }: Label): boolean {
  return kind === 'classic' || kind === 'freeClassic';
}

function withoutSeed(hash: string): string {
  return hash.replace(/[?&]seed=\d+$/, '');
}

/** Classic has one best score over all seeds; any other level has one for each. */
export function recordKey({ label: { kind, name = '' }, setup }: MazeEntry): string {
  if (kind === 'classic' || kind === 'freeClassic') return RECORD[kind];
  if (kind === 'campaign') return RECORD.campaign(name);
  if (kind === 'dailyMaze') return RECORD.daily('maze', name);
  return RECORD.level(
    fingerprint(MAZE_RULES.writeSetup({ ...setup, level: { ...setup.level, name: undefined } })),
  );
}
