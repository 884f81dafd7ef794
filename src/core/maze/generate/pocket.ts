// Pocket mazes: small levels whose par needs tricks, and can be planned before the first step. They are
// found by hill climbing. Links and dailies name one by a seed alone, so every roll and figure here is fixed.
import { DAYS_A_WEEK, dayNumber, weekdayOf } from '../../date.ts';
import { type Size, area, distance } from '../../grid.ts';
import { sumBy } from '../../math.ts';
import { type Dice, MAX_SEED, checkSeed, dice, pick, pickToFront } from '../../random.ts';
import { USUAL_RULES } from '../level-rules.ts';
import { cellsWith, isBonus, swapped } from '../level.ts';
import type { MazeSetup } from '../rules.ts';
import { H_REFUND } from '../step.ts';
import { draftMaze } from './draft.ts';
import { DIFFICULTIES, type Difficulty } from './generator.ts';
import {
  MAX_POCKET_CELLS,
  type Pocket,
  type TrickAnalysis,
  TrickSearch,
  TRICKS,
  type Trick,
} from './tricks.ts';

/** What a maze is to be about. */
export interface Theme extends Size {
  readonly tricks: readonly Trick[];
  readonly bonuses: string;
  /** The fewest steps that a route at par may take, before its H come off. */
  readonly length: number;
  /** Whether the tricks must work together, and save more that way than the sum of what each saves alone. */
  readonly together: boolean;
  /** Keeps every H this far from the start. An H on the second step opens too many mazes alike. */
  readonly heartsFrom?: number;
}

/** A trick is needed when par rises by this much without it. */
const TRICK_WORTH = 3;

const EASY = { rows: 5, cols: 7, length: 8, together: false };
const NORMAL = { rows: 5, cols: 7, length: 9, together: false };
const HARD = { rows: 5, cols: 9, length: 10, together: true };

/** Taken in turn, so that one maze differs from the last. Left out are pairs too rare to find quickly. */
const THEMES: Record<Difficulty, readonly Theme[]> = {
  easy: [
    { ...EASY, tricks: ['wait'], bonuses: 'R' },
    { ...EASY, tricks: ['hurry'], bonuses: 'HF' },
    { ...EASY, tricks: ['hop'], bonuses: 'R' },
    { ...EASY, tricks: ['delay'], bonuses: 'HT' },
    { ...EASY, tricks: ['wait'], bonuses: 'FT' },
    { ...EASY, tricks: ['hop'], bonuses: 'RF' },
    { ...EASY, tricks: ['hurry'], bonuses: 'HR' },
    { ...EASY, tricks: ['hop'], bonuses: 'T' },
    { ...EASY, tricks: ['delay'], bonuses: 'HR' },
  ],
  normal: [
    { ...NORMAL, tricks: ['wait', 'hurry'], bonuses: 'HR' },
    { ...NORMAL, tricks: ['wait', 'delay'], bonuses: 'HT', cols: 8 },
    { ...NORMAL, tricks: ['hurry', 'hop'], bonuses: 'HR' },
    { ...NORMAL, tricks: ['wait', 'delay'], bonuses: 'HH' },
    { ...NORMAL, tricks: ['wait', 'hurry'], bonuses: 'HT', cols: 9 },
    { ...NORMAL, tricks: ['wait', 'hop'], bonuses: 'RT' },
    { ...NORMAL, tricks: ['wait', 'delay'], bonuses: 'HR' },
    { ...NORMAL, tricks: ['hurry', 'hop'], bonuses: 'HT' },
  ],
  hard: [
    { ...HARD, tricks: ['wait', 'delay'], bonuses: 'HHR', rows: 7 },
    { ...HARD, tricks: ['hurry', 'hop'], bonuses: 'HFT', cols: 7, heartsFrom: 3 },
    { ...HARD, tricks: ['wait', 'delay'], bonuses: 'HRR', rows: 7, cols: 7 },
    { ...HARD, tricks: ['hurry', 'hop'], bonuses: 'HHT' },
    { ...HARD, tricks: ['wait', 'hurry', 'delay'], bonuses: 'HHR', cols: 7 },
    { ...HARD, tricks: ['wait', 'delay'], bonuses: 'HHT', rows: 7 },
    { ...HARD, tricks: ['hurry', 'hop'], bonuses: 'HRT', cols: 7, heartsFrom: 3 },
  ],
};

export interface PocketOrder {
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** Dailies are a series of their own, so no link to a random maze can spoil one. */
  readonly daily?: boolean;
}

/** A seed that has had no luck with its theme after this many climbs takes a theme that is quickly found. */
const MAX_CLIMBS = 1000;
const QUICK = { easy: THEMES.easy[0], normal: THEMES.normal[0], hard: THEMES.hard[5] };

/** The work is counted in climbs, edits and states and never timed, so an order gives one maze on every machine. */
export function generatePocket({ seed, difficulty, daily }: PocketOrder): Pocket {
  const roll = dice(checkSeed(seed), 2 * DIFFICULTIES.indexOf(difficulty) + (daily ? 2 : 1));
  const themes = THEMES[difficulty];
  for (let climbs = 0; ; climbs++) {
    const pocket = climb(climbs < MAX_CLIMBS ? themes[seed % themes.length] : QUICK[difficulty], roll);
    if (pocket) return pocket;
  }
}

/** The tricks that a generated pocket maze needs. A level of another shape has none. */
export function tricksOf({ level, seed }: MazeSetup): Trick[] {
  if (area(level) > MAX_POCKET_CELLS || level.signs.replace(/[#.BE]/g, '').length > MAX_ITEMS) return [];
  const analysis = new TrickSearch(level).analyse(
    { ...level, seed },
    { limit: MAX_PAR + 1, margin: TRICK_WORTH, foresight: 'shown' },
  );
  return TRICKS.filter((trick) => analysis?.worthOf(trick) === TRICK_WORTH);
}

const MAX_ITEMS = 8;
const MAX_PAR = 14;

/** Waiting out a whole shuffle makes a dull puzzle. */
const MAX_DAWDLING = 3;

/** The moves from start to exit on foot. A long way round gives the bonuses something to save. */
const WALK = { min: 13, max: 24 };

/** How far past par a search looks for what one trick does alone. */
const WIDE_MARGIN = 9;

/** Draws walls, and then edits the items and the seed for as long as that mends faults. */
export function climb(theme: Theme, roll: Dice): Pocket | undefined {
  let pocket = draft(theme, roll);
  const search = new TrickSearch(pocket);
  if (search.walk < WALK.min || search.walk > WALK.max) return undefined;
  for (let faults = Infinity, stalled = 0; stalled < patienceAt(faults); stalled++) {
    const next = roll(2) ? withItemMoved(pocket, search, roll) : reseeded(pocket, search, theme, roll);
    if (hasEarlyHeart(next, theme)) continue;
    const analysis = search.analyse(next, { limit: MAX_PAR + 1, margin: TRICK_WORTH, foresight: 'shown' });
    const left = analysis ? faultsOf(analysis, theme) : Infinity;
    if (analysis && left === 0 && holdsUp(next, analysis.par, search, theme)) return next;
    if (left === 0 || left > faults) continue;
    if (left < faults) stalled = 0;
    [pocket, faults] = [next, left];
  }
  return undefined;
}

/** The edits that are tried without progress. A draft that is nearly right deserves more. */
function patienceAt(faults: number): number {
  return faults <= 2 ? 400 : faults <= 4 ? 160 : 60;
}

function hasEarlyHeart(pocket: Pocket, { heartsFrom = 0 }: Theme): boolean {
  return cellsWith(pocket, 'H').some(
    (cell) => distance(pocket, cell, pocket.signs.indexOf('B')) < heartsFrom,
  );
}

function faultsOf(
  { par, worthOf, idle, blind, dawdling }: TrickAnalysis,
  { tricks, bonuses, length }: Theme,
): number {
  const walked = par + H_REFUND * (bonuses.split('H').length - 1);
  const shortfall = tricks.reduce((sum, trick) => sum + TRICK_WORTH - worthOf(trick), 0);
  // A hop that the mole walks into on its way is no trick. It has to lose a step for it.
  const isAccident = tricks.every((trick) => trick === 'hop') && dawdling === 0;
  const tooShort = Math.max(length - walked, 0);
  const tooSlow = Math.max(dawdling - MAX_DAWDLING, 0);
  return shortfall + 2 * idle + Number(blind) + Number(isAccident) + tooShort + tooSlow;
}

/** The slower tests: the shuffles past the preview must change nothing. */
function holdsUp(pocket: Pocket, par: number, search: TrickSearch, theme: Theme): boolean {
  if (theme.together) {
    const wide = search.analyse(pocket, { limit: par + 1, margin: WIDE_MARGIN, foresight: 'shown' });
    if (!wide || !workTogether(wide, theme)) return false;
  }
  const full = search.analyse(pocket, { limit: par + 1, margin: TRICK_WORTH, foresight: 'full' });
  return full?.par === par && faultsOf(full, theme) === 0;
}

function workTogether({ worthOf }: TrickAnalysis, { tricks }: Theme): boolean {
  const ofAll = worthOf(...TRICKS);
  return ofAll < WIDE_MARGIN && sumBy(tricks, worthOf) > ofAll;
}

/** A maze with a few cells turned from wall to floor or back, and its start and exit far apart. */
function draft({ rows, cols, bonuses }: Theme, roll: Dice): Pocket {
  const size = { rows, cols };
  const signs = [...draftMaze({ ...size, mines: 0, bonuses: '', openings: 0 }, roll).replace(/[BE]/g, '.')];
  for (let turns = 2 + roll(4); turns > 0; turns--) {
    const cell = roll(area(size));
    signs[cell] = signs[cell] === '#' ? '.' : '#';
  }
  const floor = cellsWith({ signs: signs.join('') }, '.');
  const things = `BE${bonuses}${'!'.repeat(3 + roll(3))}`;
  do pickToFront(floor, things.length, roll);
  while (distance(size, floor[0], floor[1]) < cols - 1);
  [...things].forEach((sign, index) => (signs[floor[index]] = sign));
  return { ...size, signs: signs.join(''), seed: roll(MAX_SEED), rules: USUAL_RULES };
}

/** One item changes places with floor, or with an item of another kind. */
function withItemMoved(pocket: Pocket, { landing }: TrickSearch, roll: Dice): Pocket {
  const { signs } = pocket;
  const items = landing.filter((cell) => signs[cell] !== '.');
  const from = pick(items, roll)!;
  const others = landing.filter((cell) => signs[cell] !== signs[from]);
  return swapped(pocket, from, pick(others, roll)!);
}

/** Another seed. Up to two bonuses land as before, or each new seed would undo the whole climb. */
function reseeded(pocket: Pocket, search: TrickSearch, { tricks }: Theme, roll: Dice): Pocket {
  const items = pocket.signs.replace(/[#.BE]/g, '').split('');
  const entries = [...items.keys()].filter((item) => isBonus(items[item]));
  if (tricks.includes('hop')) entries.push(items.length);
  const count = Math.min(roll(3), entries.length);
  pickToFront(entries, count, roll);
  const kept = entries.slice(0, count);
  const dealt = Math.max(...kept, -1) + 1;
  const before = search.deal(pocket.seed, 1, dealt).slice();
  for (;;) {
    const seed = roll(MAX_SEED);
    const deal = search.deal(seed, 1, dealt);
    if (kept.every((entry) => deal[entry] === before[entry])) return { ...pocket, seed };
  }
}

/** From Monday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard'];

/** The pocket maze of a date. The days of one difficulty take its seeds one after another, so none repeats. */
export function orderOfDay(date: string): PocketOrder {
  const weekday = weekdayOf(date);
  const difficulty = WEEK[weekday];
  const week = Math.floor((dayNumber(date) - weekday) / DAYS_A_WEEK);
  const daysAWeek = WEEK.filter((other) => other === difficulty).length;
  return { difficulty, seed: (week * daysAWeek + weekday) >>> 0, daily: true };
}

export function mazeOfDay(date: string): MazeSetup {
  const level = generatePocket(orderOfDay(date));
  return { level, seed: level.seed };
}
