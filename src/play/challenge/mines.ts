import type { Result } from '../../core/challenge/challenge.ts';
import { roundTimes } from '../../core/challenge/link.ts';
import { playThrough } from '../../core/formats/recording.ts';
import type { Cell } from '../../core/grid.ts';
import { isRevealed } from '../../core/minesweeper/position.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { type MinesSetup, writeSetup } from '../../core/minesweeper/setup.ts';
import { unitsOf } from '../../core/minesweeper/stats/bbbv.ts';
import { t } from '../../systems/language.ts';
import { dayOf } from '../daily/days.ts';
import { minesKeys, readMinesEntry, shareAddress } from '../minesweeper/entry.ts';
import { percent, seconds } from '../text/figures.ts';
import type { Contest } from './contest.ts';

/** A pace is the tenths of a second that each twentieth of the board's 3BV took. */
const STAGES = 20;
const TENTH = 100;

export const MINES_CONTEST: Contest<MinesSetup> = {
  rules: ['mines/1'],
  open: readMinesEntry,
  addressOf: ({ address, label, setup }) => (dayOf(label) ? address : shareAddress(setup)),
  keysOf: minesKeys,
  movesOf: ({ moves, times }) => ({ moves, times: roundTimes(times) }),
  // A game that was taken over from another program's replay may have more flags than mines.
  expand: (setup, games) =>
    games.map(({ moves, times = [] }) => ({
      rules: 'mines/1',
      setup: writeSetup({ ...setup, freeFlags: true }),
      moves,
      times,
    })),
  resultOf(played) {
    const { setup, history } = playThrough(MINES_RULES, played);
    const { status } = history.game;
    if (status === 'playing') return undefined;
    const reached: number[] = [];
    const progress = new BbbvTracker(setup);
    history.seek(0);
    for (const { time } of history.turns) {
      for (const event of history.redo()!) if (event.kind === 'revealed') progress.reveal(event.cells);
      while (reached.length < progress.outOf(STAGES)) reached.push(Math.floor(time / TENTH));
    }
    return {
      won: status === 'won',
      cleared: progress.outOf(100),
      time: history.turns.at(-1)!.time,
      pace: reached.map((tenths, stage) => tenths - (reached[stage - 1] ?? 0)),
    };
  },
  describe: ({ won, cleared = 0, time = 0 }) =>
    won ? seconds(time, 2) : t('challenge.lostAt', { share: percent(cleared / 100), time: seconds(time, 1) }),
};

/** Counts 3BV and not cells, since one click can open half a board. */
class BbbvTracker {
  /** For each cell of a unit, those of its cells that are still covered. */
  readonly #covered = new Map<Cell, Set<Cell>>();
  readonly #units: number;
  #cleared = 0;

  constructor(setup: MinesSetup) {
    const units = unitsOf({ ...setup, mineCells: setup.mineCells ?? [] }).map((unit) => new Set(unit));
    for (const unit of units) for (const cell of unit) this.#covered.set(cell, unit);
    this.#units = units.length;
  }

  reveal(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const unit = this.#covered.get(cell);
      if (unit?.delete(cell) && unit.size === 0) this.#cleared++;
    }
  }

  outOf(whole: number): number {
    return Math.floor((whole * this.#cleared) / this.#units);
  }
}

/** The share of a board that the game on the screen has cleared. */
export function shareCleared(setup: MinesSetup, faces: Uint8Array): number {
  const progress = new BbbvTracker(setup);
  progress.reveal([...faces.keys()].filter((cell) => isRevealed(faces[cell])));
  return progress.outOf(100) / 100;
}

/** A game's progress as the points of a polyline, from its start to its end. */
export function curveOf({ pace, time: end = 0, cleared = 0 }: Result): { time: number; share: number }[] {
  let time = 0;
  const stages = pace.map((tenths, stage) => ({
    time: (time += Math.max(tenths, 0) * TENTH),
    share: (stage + 1) / STAGES,
  }));
  return [{ time: 0, share: 0 }, ...stages, { time: end, share: cleared / 100 }];
}

/** The share of the board that a game had cleared at a time on its clock. */
export function clearedShareAt(result: Result, time: number): number {
  const curve = curveOf(result);
  const next = curve.findIndex((corner) => corner.time > time);
  if (next < 0) return curve.at(-1)!.share;
  const [from, to] = [curve[next - 1], curve[next]];
  return from.share + ((to.share - from.share) * (time - from.time)) / (to.time - from.time);
}

/** When the game that got further, or got there sooner, went ahead for good. Nothing for a dead heat. */
export function lastLead(ours: Result, theirs: Result): { time: number; isOurs: boolean } | undefined {
  const times = [...curveOf(ours), ...curveOf(theirs)].map(({ time }) => time).sort((a, b) => a - b);
  const gaps = times.map((time) => clearedShareAt(ours, time) - clearedShareAt(theirs, time));
  const last = gaps.findLastIndex(Boolean);
  if (last < 0) return undefined;
  const level = gaps.findLastIndex((gap, index) => index < last && gap * gaps[last] <= 0);
  const crossing = level < 0 ? 0 : gaps[level] / (gaps[level] - gaps[level + 1]);
  const time = level < 0 ? 0 : times[level] + crossing * (times[level + 1] - times[level]);
  return { time, isOurs: gaps[last] > 0 };
}
