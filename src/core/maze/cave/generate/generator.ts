// Buried levels made to order, by hill climbing. A dense draft is toured, and the tour is soon stuck. One mine,
// lantern or vein is moved there, and the move is kept if the tour is then no worse. So the way is built a step
// at a time, just ahead of the player, which leaves little to walk twice. It must also have gates: places that
// no walker passes with the grade below, or without one of the twists. The tour is held back until each is built,
// which spreads them along the way. Work is counted and not timed, so an order gives one level on every machine.
import { GRADES, type Grade } from '../../../grade.ts';
import { type Cell, type Size, area, checkSize, distance } from '../../../grid.ts';
import { Problem } from '../../../problem.ts';
import { type Dice, checkSeed, dice, pick } from '../../../random.ts';
import { range } from '../../../math.ts';
import { ProofWalker } from '../../buried/grade.ts';
import type { Level } from '../../level.ts';
import { clearMines, draftCave, hasVeinsWorthReading, moveLantern, moveMine, withVein } from './draft.ts';
import { GemLayer } from './gems.ts';
import { type AlcoveSearch, findAlcoves } from './alcoves.ts';
import { type Tour, tourOf, worthOf } from '../../buried/tour.ts';
import type { Twist } from '../twists.ts';

const SIDES = { min: 5, max: 40 };
/** A draft is given up after this many changes in a row that take it no farther. */
const PATIENCE = 200;
const MAX_DRAFTS = 300;
/** Gates are due within this share of the way, and so many steps apart at most. Farther on, a walker has too many ways round. */
const GATES = { share: 0.45, apart: 3 };
/** A board of up to so many cells gets denser ground and no walls, once so many drafts have failed. */
const CRAMPED = { cells: 70, drafts: 12 };
/** The ways out beside which an alcove for a gem is dug, unless one is insisted on. */
const ALCOVE_TRIES = 6;
/** Past this many cells, each change is too slow to be choosy about the tour. */
const MAX_CHOOSY_CELLS = 200;
/** The open steps that a step forward may cost: at first, and for each change that has failed to make one. */
const PRICE = { first: 0.3, growth: 0.03 };

export interface BuriedOrder extends Size {
  readonly seed: number;
  /** Of the way to the exit. */
  readonly grade: Grade;
  /** The level needs each of these. */
  readonly twists?: readonly Twist[];
  /** Three gems, one of which needs the next grade. A level with twists has gems anyway, and that one where there is room. */
  readonly gems?: boolean;
  /** One letter a bonus. */
  readonly bonuses?: string;
}

/** A level of exactly this grade, or nothing if the board is too small to find one. */
export function generateBuried(order: BuriedOrder): Level | undefined {
  const { rows, cols, seed, grade, twists = [], gems = twists.length > 0 } = order;
  checkSize(order);
  if (Math.min(rows, cols) < SIDES.min || Math.max(rows, cols) > SIDES.max)
    throw new Problem('buriedSize', { rows, cols, ...SIDES });
  // A cave has no step target, so an H is of use there only to time a wheel.
  const bonuses = order.bonuses ?? (gems && !twists.includes('wheels') ? 'RF' : 'RFH');
  const below = GRADES[GRADES.indexOf(grade) - 1];
  const gates = [
    ...(below ? [{ limit: below }] : []),
    ...twists.map((ignored) => ({ limit: grade, ignored })),
  ];
  const keepsGates = (level: Level): boolean =>
    !gates.some((gate) => passes(level, gate, level.signs.indexOf('E')));
  const roll = dice(checkSeed(seed), 0);
  let alcoveTries = area(order) > MAX_CHOOSY_CELLS ? 1 : ALCOVE_TRIES;
  for (let drafts = 0; drafts < MAX_DRAFTS; drafts++) {
    const isCramped = area(order) <= CRAMPED.cells && drafts >= CRAMPED.drafts;
    const draft = draftCave({ rows, cols, grade, twists, bonuses, isCramped }, roll);
    const opened = draft && grade === 'hard' ? withHardGate(draft, roll) : draft;
    const built = opened && buildWayOut(opened, grade, gates, roll);
    const level =
      built && gems
        ? new GemLayer(order, grade, built.tour.stops, keepsGates, roll).lay(
            built.level,
            order.gems || alcoveTries-- > 0,
          )
        : built?.level;
    if (level) return level;
  }
  return undefined;
}

/** A walker with less than the level asks for, who must not get through. */
interface Gate {
  readonly limit: Grade;
  readonly ignored?: Twist;
}

interface Candidate {
  readonly level: Level;
  readonly tour: Tour;
  readonly built: readonly Gate[];
}

/** A gate of three counts is too rare to come upon, so the way begins with one. */
function withHardGate(draft: Level, roll: Dice): Level | undefined {
  const [start, exit] = ['B', 'E'].map((sign) => draft.signs.indexOf(sign));
  const half = Math.min(distance(draft, start, exit) / 2, 3 * GATES.apart);
  const search: AlcoveSearch = {
    grade: 'normal',
    isWanted: (cell) => distance(draft, cell, start) <= half,
    spare: range(area(draft)).filter((cell) => distance(draft, cell, start) > half),
    holds: ({ entered }) => entered.every((cell) => distance(draft, cell, start) <= half),
  };

  for (const { level } of findAlcoves(draft, search, roll)) {
    if (!passes(level, { limit: 'normal' }, tourOf(level, 'hard').stops.at(-1)!)) return level;
  }
  return undefined;
}

function buildWayOut(draft: Level, grade: Grade, gates: readonly Gate[], roll: Dice): Candidate | undefined {
  const length = distance(draft, draft.signs.indexOf('B'), draft.signs.indexOf('E'));
  const apart = Math.min((GATES.share * length) / gates.length, GATES.apart);
  const haste = area(draft) > MAX_CHOOSY_CELLS ? 30 : 1;
  /** How far a tour ends from where its next gate is due. */
  const offset = ({ left }: Tour, built: readonly Gate[]): number => {
    const next = gates.findIndex((gate) => !built.includes(gate));
    return next < 0 ? left : Math.abs(left - Math.ceil(length - apart * (next + 1)));
  };
  const isDone = ({ tour, built }: Candidate): boolean => tour.left === 0 && built.length === gates.length;
  const builtOf = (level: Level, { stops }: Tour, among: readonly Gate[]): Gate[] =>
    among.filter((gate) => !passes(level, gate, stops.at(-1)!));

  const first = tourOf(draft, grade);
  let best: Candidate = { level: draft, tour: first, built: builtOf(draft, first, gates) };
  for (let idle = 0; !isDone(best) && idle < PATIENCE; idle++) {
    const isBlocked = idle * haste > PATIENCE / 2 && best.built.length === gates.length && roll(2) === 0;
    const level = isBlocked
      ? clearMines(best.level, pick(best.tour.ahead, roll)!, roll)
      : change(best, gates, roll);
    if (level === best.level || !hasVeinsWorthReading(level)) continue;
    const tour = tourOf(level, grade);
    const had = best.built.length;
    const nearer = offset(best.tour, best.built) - offset(tour, best.built);
    const isBetter =
      nearer >= 0 &&
      worthOf(tour) + nearer * haste * (PRICE.first + idle * PRICE.growth) >= worthOf(best.tour);
    // The walks of the gates are the slow part, so a new gate is looked for only where the tour has come farther.
    const mayBuild = had < gates.length && tour.left < best.tour.left;
    if (!isBetter && !mayBuild) continue;
    const unbuilt = gates.filter((gate) => mayBuild && !best.built.includes(gate));
    const added = builtOf(level, tour, unbuilt);
    if (!isBetter && added.length === 0) continue;
    const built = [...builtOf(level, tour, best.built), ...added];
    if (built.length < had + Number(!isBetter)) continue;
    if (built.length > had || nearer > 0) idle = 0;
    best = { level, tour, built };
  }
  return isDone(best) ? best : undefined;
}

function change({ level, tour, built }: Candidate, gates: readonly Gate[], roll: Dice): Level {
  const spot = pick(tour.ahead.length > 0 && roll(4) > 0 ? tour.ahead : tour.stops.slice(-6), roll)!;
  const unbuilt = gates.filter((gate) => !built.includes(gate));
  const twist = roll(2) === 0 ? pick(unbuilt, roll)?.ignored : undefined;
  if (twist === 'lanterns') return moveLantern(level, spot, roll);
  if (twist === 'veins') return withVein(level, roll(level.rules.veins.length), spot, roll);
  // A mine that is taken away goes where the tour knows nothing, so the way so far stays as it is.
  return moveMine(level, spot, tour.unknown(), roll);
}

function passes(level: Level, { limit, ignored }: Gate, goal: Cell): boolean {
  return new ProofWalker(level, ignored).walk(limit, [goal]);
}
