// Checks what the game says of counts against a list of every layout. Nothing here uses the solver.
import { expect } from 'vitest';
import { type Cell, type Size, neighbours } from '../../src/core/grid.ts';

/** What a screen shows, on a board of at most 30 cells. */
export interface Shown extends Size {
  readonly counts: ReadonlyMap<Cell, number>;
  /** The cells that might hide a mine. */
  readonly covered: readonly Cell[];
  readonly total: number | undefined;
}

const maskOf = (cells: readonly Cell[]) => cells.reduce((mask, cell) => mask | (1 << cell), 0);

function ones(mask: number) {
  let count = 0;
  for (; mask; mask &= mask - 1) count++;
  return count;
}

/** Each layout is a mask of mines. Without a total, it leaves out the cells that no count sees. */
function listLayouts({ counts, covered, total, ...size }: Shown) {
  const sums = [...counts].map(([cell, mines]) => ({ mask: maskOf(neighbours(size, cell)), mines }));
  const cells = covered.filter((cell) => total !== undefined || sums.some(({ mask }) => (mask >> cell) & 1));
  if (total !== undefined) sums.push({ mask: -1, mines: total });
  const extend = (layout: number, index: number, open: number): number[] => {
    if (sums.some(({ mask, mines }) => ones(layout & mask) > mines || ones((layout | open) & mask) < mines))
      return [];
    if (index === cells.length) return [layout];
    const bit = 1 << cells[index];
    return extend(layout, index + 1, open ^ bit).concat(extend(layout | bit, index + 1, open ^ bit));
  };
  return extend(0, 0, maskOf(cells));
}

export class Referee {
  readonly shown: Shown;
  readonly layouts: number[];

  constructor(shown: Shown) {
    this.shown = shown;
    this.layouts = listLayouts(shown);
  }

  /** The share of the layouts with a mine in any of these cells. */
  risk(...cells: Cell[]) {
    const mask = maskOf(cells);
    return this.layouts.filter((layout) => layout & mask).length / this.layouts.length;
  }
}

/** Something said, and what it was said of. */
export interface Claim {
  readonly referee: Referee;
  readonly lights?: ReadonlyMap<Cell, string>;
  /** The cells that the judged move staked. */
  readonly staked?: readonly Cell[];
  /** The covered cells that a move could stake. */
  readonly choices?: readonly Cell[];
  /** The moves beside those that took no risk. */
  readonly ways?: readonly string[];
  /** Where the mines really were. */
  readonly mines?: readonly Cell[];
}

class Hearing {
  readonly claim: Claim;
  readonly referee: Referee;

  constructor(claim: Claim) {
    this.claim = claim;
    this.referee = claim.referee;
  }

  lit(...wanted: string[]) {
    return [...(this.claim.lights ?? [])].flatMap(([cell, light]) => (wanted.includes(light) ? [cell] : []));
  }

  get risk() {
    return this.referee.risk(...this.claim.staked!);
  }

  get lowest() {
    return Math.min(1, ...this.claim.choices!.map((cell) => this.referee.risk(cell)));
  }

  get hasSafeMove() {
    return this.lowest === 0 || (this.claim.ways ?? []).length > 0;
  }

  /** The lit counts, each with what it lacks once the dashed mines are taken off. */
  get clues() {
    const { shown } = this.referee;
    return this.lit('clue').map((cell) => {
      const around = neighbours(shown, cell).filter((next) => shown.covered.includes(next));
      const open = around.filter((next) => !this.lit('given').includes(next));
      const number = shown.counts.get(cell)!;
      const given = around.filter((next) => !open.includes(next));
      return { number, need: number - given.length, open, given };
    });
  }

  /**
   * Whether the lit counts and the dashed mines prove the red cells, or with none of those a ticked one.
   * The other ticks may come of earlier steps, so they are taken as known.
   */
  get isProof() {
    const { shown } = this.referee;
    const counts = new Map([...shown.counts].filter(([cell]) => this.lit('clue').includes(cell)));
    const given = maskOf(this.clues.flatMap(({ given }) => given));
    const [ticks, mines] = [this.lit('is-safe', 'is-wrong'), maskOf(this.lit('is-mine'))];
    const layoutsWith = (doubted?: Cell) => {
      const covered = shown.covered.filter((cell) => cell === doubted || !ticks.includes(cell));
      return listLayouts({ ...shown, counts, covered, total: undefined }).filter(
        (layout) => (layout & given) === given,
      );
    };
    if (mines) return layoutsWith().every((layout) => (layout & mines) === mines);
    const counted = ticks.filter((cell) => this.clues.some(({ open }) => open.includes(cell)));
    return counted.some((cell) => layoutsWith(cell).every((layout) => !((layout >> cell) & 1)));
  }

  /** Whether it is the total less some proven mines, the dashed ones among them. */
  mayBeLeft(left: number) {
    const { covered, total } = this.referee.shown;
    const proven =
      covered.filter((cell) => this.referee.risk(cell) === 1).length - this.lit('is-mine').length;
    return left >= total! - proven && left <= total! - this.lit('given').length;
  }

  concludes(words: string) {
    return (
      (!words.includes('ticked') || this.lit('is-safe', 'is-wrong').length > 0) &&
      words.includes('red') === this.lit('is-mine').length > 0
    );
  }
}

export const isPercent = (said: string, share: number) => Math.abs(Number(said) - 100 * share) <= 0.1;
const isSafe = ({ referee }: Hearing, cells: Cell[]) => referee.risk(...cells) === 0;

const SIGNS = { mallet: 'R', shield: 'F', spark: 'T' };
const signOf = (words: string) => SIGNS[/mallet|shield|spark/.exec(words)![0]];

function wasSafe(hearing: Hearing, words: string) {
  const { ways = [] } = hearing.claim;
  if (words.includes('ticked'))
    return hearing.hasSafeMove && words.includes('cells') === hearing.lit('is-safe').length > 1;
  if (words.includes('crossed flag')) return hearing.lit('is-wrong').some((cell) => isSafe(hearing, [cell]));
  return ways.includes(words.includes('exit') ? 'exit' : signOf(words));
}

function comparesTwo(hearing: Hearing, more: string, need: string, fewer: string, shared = need) {
  const { clues } = hearing;
  const reads = ([a, b]: typeof clues) =>
    [a.number, a.need, b.number, b.need].join() === [more, need, fewer, shared].join();
  return clues.length === 2 && (reads(clues) || reads(clues.toReversed())) && hearing.isProof;
}

/** Every sentence that may be said, with what must hold for it to be true. `#` is a number. */
const SENTENCES: Record<string, (hearing: Hearing, ...words: string[]) => boolean> = {
  'The lit 0 has no mine beside it, so all its neighbours are safe.': ({ clues: [one] }) => one.number === 0,
  'The lit # already touches all its mines, so its other neighbours are safe.': (h, number) =>
    h.clues.length === 1 &&
    h.clues[0].number === +number &&
    h.clues[0].need === 0 &&
    isSafe(h, h.clues[0].open),
  'The lit # needs (one|\\d) more mines? and has just \\2 cells? left for (?:it|them).': (h, number, need) =>
    h.clues[0].number === +number &&
    h.clues[0].need === (+need || 1) &&
    h.clues[0].open.filter((cell) => !isSafe(h, [cell])).length === (+need || 1),
  'The lit # needs # more, and has only the cells it shares with the other number, the #. That fills the other too, so its remaining cells are safe.':
    (h, ...figures) => comparesTwo(h, figures[0], figures[1], figures[2]),
  'The lit # needs # more, but can share only # with the other number, the #. So its own cells are mines(?:, and the other’s are safe)?.':
    (h, more, need, shared, fewer) => comparesTwo(h, more, need, fewer, shared),
  'Take the # lit numbers together: however their mines lie, ([^.]+).': (h, count, found) =>
    h.clues.length === +count && h.concludes(found) && h.isProof,
  'Count the mines: with # left, (?:the lit numbers work out only if )?([^.]+).': (h, left, found) =>
    h.concludes(found) && h.mayBeLeft(+left),
  'In a ([12-]+), [^.]+.(?: (?:That fills|So the) [^.]+.)?': (h, name) =>
    h.clues.map(({ need }) => need).join('-') === name && h.isProof,
  'The dashed cells? (?:is a known mine|are known mines), so this ([\\d-]+) reduces to [\\d-]+.': (
    h,
    shown,
  ) => h.clues.map(({ number }) => number).join('-') === shown && h.lit('given').length > 0,
  '(?:An earlier step clears one ticked cell|Earlier steps clear # of the ticked cells).': (h, count = '1') =>
    h.lit('is-safe', 'is-wrong').length >= +count,
  'The crossed flag is wrong: that cell can be proven safe.': (h) =>
    h.lit('is-wrong').length === 1 && isSafe(h, h.lit('is-wrong')),
  'No move is sure to be safe. The best guess is the lit cell, where the chance of a mine is #%.': (
    h,
    risk,
  ) => !h.hasSafeMove && h.lowest < 1 && isPercent(risk, h.referee.risk(...h.lit('is-guess'))),
  'Nothing is left to work out: uncovered ground leads to the exit.': (h) => h.claim.ways!.includes('exit'),
  'Your tick is right: the lit cell is safe.': (h) => h.referee.risk(h.lit('clue')[0]) === 0,
  'No mine lies under a bonus, so the lit cell is safe.': (h) =>
    !h.referee.shown.covered.includes(h.lit('clue')[0]),
  'No step is safe, but your (\\w+) can [^.]+.': (h, bonus) =>
    h.lowest > 0 && h.claim.ways!.includes(signOf(bonus)),
  'Every way on is mined.': (h) => h.lowest === 1 && !h.hasSafeMove,
  'A forced guess: nothing was sure to be safe, and the chance of a mine was #%.': (h, risk) =>
    !h.hasSafeMove && isPercent(risk, h.risk),
  'The safest cell had #%.': (h, risk) => isPercent(risk, h.lowest),
  'A mistake: the chance of a mine was #%, while ([^.]+).': (h, risk, safe) =>
    isPercent(risk, h.risk) && wasSafe(h, safe),
  'A mistake: the numbers proved a mine there, while ([^.]+).': (h, safe) => h.risk === 1 && wasSafe(h, safe),
  'A mistake: the numbers proved a mine there. A guess was needed, but the safest cell’s risk was #%.': (
    h,
    risk,
  ) => h.risk === 1 && !h.hasSafeMove && isPercent(risk, h.lowest),
  'The numbers proved a mine there, but every way on was mined.': (h) => h.lowest === 1 && !h.hasSafeMove,
  'The chord counted (a|\\d) wrong flags?, now crossed.': (h, count) =>
    h.lit('is-wrong').filter((cell) => !h.claim.mines!.includes(cell)).length >= (+count || 1),
  'Forced guess, #%': (h, risk) => !h.hasSafeMove && isPercent(risk, h.risk),
  'Needless guess, #%': (h, risk) => h.hasSafeMove && isPercent(risk, h.risk),
  '(?:Blast|Lucky|A shield spent on a gamble), risk #%': (h, risk) => isPercent(risk, h.risk),
  '(?:Stepped on|Revealed) a proven mine': (h) => h.risk === 1,
  'Chord on a wrong flag': (h) => h.claim.staked!.some((cell) => h.claim.mines!.includes(cell)),
};

/** These claim nothing about the board. */
const ASIDES =
  /^(\d+\/\d+:|Ask again for the next step\.|From here it is for fun, not for a best\.|Boom! [^.]+\.|\(In yellow[^)]+\))/;

const PATTERNS = Object.keys(SENTENCES).map((key) => ({
  key,
  pattern: new RegExp(`^${key.replace(/(?<!\^)\./g, '\\.').replaceAll('#', '(\\d+(?:\\.\\d)?)')}`),
}));

const heard = new Set<string>();

/** The kinds of sentence that no game has brought up, and so were not put to the test. */
export const unheard = () => Object.keys(SENTENCES).filter((key) => !heard.has(key));

/** Fails on a false light, a false sentence, or a sentence that it does not know. */
export function expectTrue(text: string, claim: Claim) {
  const hearing = new Hearing(claim);
  expect(hearing.referee.risk(...hearing.lit('is-safe')), text).toBe(0);
  for (const cell of hearing.lit('is-mine', 'given')) expect(hearing.referee.risk(cell), text).toBe(1);
  for (let rest = text; (rest = rest.trim());) {
    const known = PATTERNS.find(({ pattern }) => pattern.test(rest));
    const [sentence, ...words] = (known?.pattern ?? ASIDES).exec(rest) ?? expect.fail(`Unknown: ${rest}`);
    if (known) {
      heard.add(known.key);
      expect(SENTENCES[known.key](hearing, ...words), `False: ${sentence} In: ${text}`).toBe(true);
    }
    rest = rest.slice(sentence.length);
  }
}
