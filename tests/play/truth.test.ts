// Whole games, played at random and by the hints. All that is said of them goes before the referee.
import { expect, test } from 'vitest';
import {
  type Cell,
  DIRECTIONS,
  area,
  beside,
  cellAt,
  distance,
  pointOf,
  toRows,
} from '../../src/core/grid.ts';
import type { MazeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { MazeGame } from '../../src/core/maze/rules.ts';
import { award } from '../../src/core/maze/stars.ts';
import type { MazeView } from '../../src/core/maze/view.ts';
import { revealedBy } from '../../src/core/minesweeper/frontier.ts';
import type { MinesMove } from '../../src/core/minesweeper/moves.ts';
import { type Position, isRevealed } from '../../src/core/minesweeper/position.ts';
import { layMines } from '../../src/core/minesweeper/board.ts';
import { reviewGame } from '../../src/core/minesweeper/review/review.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import { findHint } from '../../src/core/minesweeper/solver/hint.ts';
import { type Dice, dice, pickToFront } from '../../src/core/random.ts';
import { range } from '../../src/core/math.ts';
import { wasRefused } from '../../src/core/rules.ts';
import { describeAgainstPar } from '../../src/play/maze/misses.ts';
import { reviewMaze } from '../../src/play/maze/review.ts';
import { explainHint } from '../../src/play/minesweeper/explanations.ts';
import { commentOn, describeCoverage, remarksOn } from '../../src/play/minesweeper/remarks.ts';
import { Browser, type Tab, mazeLink, played } from './browser.ts';
import { type Claim, Referee, expectTrue, unheard } from './referee.ts';

/** `GAMES=20` plays twenty times as many. */
const seeds = (count: number) => range(count * Number(process.env.GAMES ?? 1));
const pick = <Item>(items: readonly Item[], roll: Dice) => items[roll(items.length)];
const SIZE = { rows: 4, cols: 6 };

/** The bonuses lie near the start, so that they are soon in the bag. */
function randomLevel(mines: 'buried' | 'hidden', roll: Dice) {
  const signs = [...'B'.padEnd(area(SIZE) - 1, '.'), 'E'];
  const scatter = (cells: Cell[], put: string) => {
    pickToFront(cells, put.length, roll);
    [...put].forEach((sign, index) => (signs[cells[index]] = sign));
  };
  scatter([1, 2, 6, 7, 12], [...'FRTH'].filter(() => roll(2)).join(''));
  scatter(
    range(area(SIZE)).filter((cell) => signs[cell] === '.'),
    '!'.repeat(3 + roll(4)) + '#'.repeat(1 + roll(4)),
  );
  return `mines: ${mines}/teleport: 2/seed: 1/${toRows(SIZE, signs).join('/')}`;
}

function randomMove(view: MazeView, roll: Dice): MazeMove {
  if (view.bag.T > 0 && roll(4) === 0) return { kind: 'teleport', to: pointOf(view, roll(area(view))) };
  return { kind: 'step', direction: pick([...DIRECTIONS, 's', 'd', 'd'], roll) };
}

/** What a walker could know, and where it could go with no risk. */
function claimOn(view: MazeView): Claim {
  const { signs, counts, bag } = view;
  const cells = range(area(view));
  const covered = cells.filter((cell) => signs[cell] === '.' && !counts.has(cell));
  const referee = new Referee({ rows: view.rows, cols: view.cols, counts, covered, total: view.mines });
  const near = new Set([view.position]);
  const edge = new Set<Cell>();
  for (const from of near) {
    for (const cell of DIRECTIONS.flatMap((side) => beside(view, from, side) ?? []))
      (counts.has(cell) && signs[cell] !== '#' ? near : edge).add(cell);
  }
  const choices = [...edge].filter((cell) => signs[cell] !== '#');
  const has = (bonus) => bag[bonus] > 0 || [...near].some((cell) => signs[cell] === bonus);
  const isLeap = (cell: Cell) =>
    !near.has(cell) &&
    signs[cell] !== '#' &&
    referee.risk(cell) === 0 &&
    [...near].some((from) => distance(view, from, cell) <= 2);
  const ways = [
    (near.has(view.exit) || edge.has(view.exit)) && 'exit',
    has('R') && edge.size > choices.length && 'R',
    has('F') && choices.some((cell) => referee.risk(cell) === 1) && 'F',
    has('T') && cells.some(isLeap) && 'T',
  ].filter((way) => way !== false);
  return { referee, choices, ways };
}

/** Plays up to 40 moves, and gives each with the view before it and what came of it. */
async function wander(
  tab: Tab,
  roll: Dice,
  before: (view: MazeView) => Promise<void>,
  after?: (step: Step) => unknown,
) {
  const steps: Step[] = [];
  for (let tries = 0; tries < 40 && !tab.screen.over; tries++) {
    const { view } = tab.screen;
    await before(view);
    const move = randomMove(view, roll);
    const events = tab.screen.play(move);
    await tab.browser.wait(0);
    if (wasRefused(events)) continue;
    const outcome = ['exploded', 'defused'].find((kind) =>
      events.some((event: { kind: string }) => event.kind === kind),
    );
    steps.push({ view, move, cell: tab.screen.view.position, outcome });
    after?.(steps.at(-1)!);
  }
  const review = reviewMaze(played(tab.screen.run.recording()), true, tab.context);
  await tab.browser.wait(0);
  return { steps, review };
}

interface Step {
  view: MazeView;
  move: MazeMove;
  cell: Cell;
  outcome: string | undefined;
}

test('among buried mines, hints, verdicts and reviews are true', async () => {
  const tab = await new Browser().open();
  const bags = new Set<string>();
  for (const seed of seeds(25)) {
    const roll = dice(seed, 0);
    const level = randomLevel('buried', roll);
    const match = await tab.go(mazeLink(level));
    const hear = (claim: Claim) => expectTrue(tab.said, { ...claim, lights: match.advice.value.lights });
    const { steps, review } = await wander(
      tab,
      roll,
      async (view) => {
        const claim = claimOn(view);
        for (const [bonus, count] of Object.entries(view.bag)) if (count > 0) bags.add(bonus);
        if (roll(4) === 0) match.toggleMark(roll(area(view)), 'flag');
        do {
          await match.askHint();
          if (tab.said !== 'No route was found from here.') hear(claim);
          else expect([claim.choices, claim.ways]).toEqual([[], []]);
        } while (tab.said.includes('Ask again'));
      },
      ({ view, cell, outcome }) => outcome === 'exploded' && hear({ ...claimOn(view), staked: [cell] }),
    );

    const gambles = steps.flatMap(({ view, cell, outcome }, moveIndex) => {
      const claim = { ...claimOn(view), staked: [cell] };
      const risk = claim.referee.risk(cell);
      return risk === 0 ? [] : [{ moveIndex, claim, outcome }];
    });
    const remarks = review.remarks.value!;
    expect(
      remarks.map(({ moveIndex }) => moveIndex),
      level,
    ).toEqual(gambles.map(({ moveIndex }) => moveIndex));
    expect(review.summary.value).toBe(gambles.length === 0 ? 'No step was a gamble.' : '');
    gambles.forEach(({ moveIndex, claim, outcome }, index) => {
      expectTrue(remarks[index].title, claim);
      expect(remarks[index].title).toMatch(
        outcome === 'exploded' ? /Blast|Stepped/ : outcome ? /A shield|Stepped/ : /Lucky/,
      );
      review.playback.seek(moveIndex);
      expectTrue(review.announcer.message.value.text, { ...claim, lights: review.picture.value.lights });
    });
  }
  expect([...bags].sort().join('')).toBe('FHRT');
});

test('among hidden mines, hints can be played, and reviews and results go by the target that was shown', async () => {
  const tab = await new Browser().open();
  const met = new Set<string>();
  for (const seed of seeds(12)) {
    const roll = dice(seed, 1);
    const match = await tab.go(mazeLink(randomLevel('hidden', roll)));
    await tab.browser.wait(0);
    const { setup } = match.run;
    const goal = match.par.state.value;
    if (goal.kind !== 'target') continue;

    const game = new MazeGame(setup);
    for (const move of goal.moves) {
      const { referee } = claimOn(game.view());
      const { cell } = game.play(move)[0] as { cell?: Cell };
      if (!goal.risky && cell !== undefined && referee.shown.covered.includes(cell))
        expect([0, 1]).toContain(referee.risk(cell));
    }
    expect(game.view()).toMatchObject({ status: 'won', steps: goal.steps });

    const { steps, review } = await wander(tab, roll, async () => {
      if (roll(8) > 0) return;
      await match.askHint();
      const { hint } = match.advice.value;
      if (!hint) return;
      expect(wasRefused(match.run.history.game.play(hint))).toBe(false);
      match.run.history.game.undo();
    });
    const over = (count: number) => {
      const best = findPar(setup, { after: steps.slice(0, count).map(({ move }) => move) });
      return best.kind === 'route' ? best.steps - goal.steps : Infinity;
    };
    const lostAt = steps.findIndex((_, index) => over(index + 1) > 0);
    const expected = steps.flatMap(({ view, cell, outcome }, moveIndex) => {
      const isProven = outcome === 'exploded' && claimOn(view).referee.risk(cell) === 1;
      const lost = moveIndex === lostAt && over(lostAt + 1);
      return [
        outcome === 'exploded' && (isProven ? 'Stepped on a proven mine' : 'Blast, risk about'),
        lost && (lost === Infinity ? 'left no way to win' : `put the target ${lost} step`),
      ].flatMap((words) =>
        words
          ? [
              {
                moveIndex,
                text: expect.stringContaining(words),
                kind: met.add(words.slice(0, 5)) && expect.anything(),
              },
            ]
          : [],
      );
    });
    expect(review.remarks.value).toMatchObject(expected);
    expect(review.summary.value).toBe(lostAt < 0 ? 'This run kept up with the target.' : '');

    if (!match.over) continue;
    const { score } = match.ending.value.summary;
    const said = describeAgainstPar({ ...match.ending.value.summary, kind: 'ordinary' });
    const [gap = 0, next] = said.match(/\d+/g)?.map(Number) ?? [];
    expect(gap).toBe(Math.abs(score - goal.steps));
    if (next === undefined) continue;
    const [now, then, later] = [score, next, next + 1].map((count) => award(count, goal.steps, false));
    expect(then).not.toEqual(now);
    expect(later).toEqual(now);
  }
  expect([...met]).toEqual(expect.arrayContaining(['Stepp', 'Blast', 'put t']));
});

function claimIn(position: Position, mines: readonly Cell[]): Claim {
  const cells = range(area(position));
  const covered = cells.filter((cell) => !isRevealed(position.faces[cell]));
  const counts = new Map(
    cells.filter((cell) => !covered.includes(cell)).map((cell) => [cell, position.faces[cell]]),
  );
  const { rows, cols, mines: total } = position;
  return { referee: new Referee({ rows, cols, counts, covered, total }), choices: covered, mines };
}

test('in Minesweeper, hints, verdicts and reviews are true', () => {
  for (const seed of seeds(120)) {
    const roll = dice(seed, 2);
    const field = { rows: 4, cols: 6, mines: 4 + roll(3) };
    const start = roll(area(field));
    const { mineCells } = layMines(field, start, seed);
    const setup = { ...field, mineCells, start };
    const game = new MinesGame(setup);
    const turns: { move: MinesMove; time: number; before: Position; claim?: Claim }[] = [];
    const play = (kind: MinesMove['kind'], cell: Cell, claim?: Claim) => {
      const [move, before] = [{ kind, at: pointOf(field, cell) }, game.view()];
      if (!wasRefused(game.play(move)))
        turns.push({ move, time: 1000 * turns.length + 900 * roll(2), before, claim });
    };
    play('reveal', start);
    for (let tries = 0; tries < 100 && game.status === 'playing'; tries++) {
      const claim = claimIn(game.view(), mineCells);
      const { words, lights, focus } = explainHint(findHint(game.view(), roll(area(field))));
      expectTrue(words(), { ...claim, lights });
      const light = lights.get(focus);
      if (roll(3) === 0)
        play(
          pick(['flag', 'flag', 'chord', 'chord', 'chord', 'reveal'] as const, roll),
          roll(area(field)),
          claim,
        );
      else play(light === 'is-mine' ? 'flag' : light === 'is-wrong' ? 'unmark' : 'reveal', focus, claim);
    }

    const review = reviewGame(setup, turns);
    const guesses = turns.flatMap(({ move, before, claim }, moveIndex) => {
      const staked =
        claim && (move.kind === 'reveal' || move.kind === 'chord') ? revealedBy(before, move) : [];
      return claim?.referee.risk(...staked) ? [{ moveIndex, move, before, claim: { ...claim, staked } }] : [];
    });
    const remarks = remarksOn({ ...review, pauses: [], waste: [] });
    expect(remarks.map(({ moveIndex }) => moveIndex)).toEqual(guesses.map(({ moveIndex }) => moveIndex));
    expect(describeCoverage(review)).toBe(
      guesses.length === 0 ? 'Not one guess: every cell was sure to be safe.' : '',
    );
    guesses.forEach(({ moveIndex, move, before, claim }, index) => {
      expectTrue(remarks[index].title, claim);
      const { text, deduction, lights } = commentOn(
        { ...review, pauses: [] },
        moveIndex,
        before,
        cellAt(field, move.at),
      )!;
      expectTrue(`${text} ${deduction?.text ?? ''}`, { ...claim, lights });
    });
    for (const { moveIndex } of review.pauses) {
      const { before, claim } = turns[moveIndex];
      const { deduction, lights } = commentOn({ ...review, guesses: [] }, moveIndex, before, 0)!;
      expectTrue(deduction?.text ?? '', { ...claim!, lights });
    }
  }
});

test('those games brought up every kind of sentence', () => {
  expect(unheard()).toEqual([]);
});
