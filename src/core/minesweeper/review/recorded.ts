// What can be learnt of a game that is stored as text.
import { type Recording, playThrough } from '../../formats/recording.ts';
import { unlessProblem } from '../../problem.ts';
import { type GameFigures, gameFigures } from '../stats/figures.ts';
import { isNoFlag, parseMove } from '../moves.ts';
import { writeDrill } from '../practice/drill.ts';
import { type SprintPosition, sprintPositionAt } from '../practice/sprint.ts';
import { revealedBy } from '../frontier.ts';
import { area } from '../../grid.ts';
import { dice } from '../../random.ts';
import { type CostTotals, totalCosts } from './costs.ts';
import { reviewGame } from './review.ts';
import { MINES_RULES, MinesGame } from '../rules.ts';
import { parseSetup } from '../setup.ts';
import { bbbv } from '../stats/bbbv.ts';
import { zini } from '../stats/zini.ts';

/** A sprint takes boards from a Beginner's size to one that still fits a screen. */
const SPRINT_CELLS = { least: 64, most: 720 };
const SPRINT_POSITIONS_A_GAME = 6;

export function figuresOf(recording: Recording): GameFigures {
  const { setup, history } = playThrough(MINES_RULES, recording);
  const moves = history.turns.map(({ move }) => move);
  return gameFigures({ ...setup, mineCells: setup.mineCells ?? [] }, moves, recording);
}

/** What the statistics keep of each game. It plays no move, as thousands may be waiting. A damaged game has none. */
export function summariseGame(
  recording: Recording,
): { zini: number; boardBbbv: number; noFlag: boolean } | undefined {
  return unlessProblem(() => {
    const { rows, cols, mineCells = [] } = parseSetup(recording.setup);
    const board = { rows, cols, mineCells };
    return { zini: zini(board), boardBbbv: bbbv(board), noFlag: isNoFlag(recording.moves.map(parseMove)) };
  });
}

/** As text, the loss first. */
export function drillsOf(recording: Recording): string[] {
  const played = unlessProblem(() => playThrough(MINES_RULES, recording));
  return played ? reviewGame(played.setup, played.history.turns).drills.map(writeDrill).reverse() : [];
}

/** A damaged game has none. */
export function costsOf(recording: Recording): CostTotals | undefined {
  const played = unlessProblem(() => playThrough(MINES_RULES, recording));
  return played && totalCosts(reviewGame(played.setup, played.history.turns).costs);
}

/** The moments at which a pattern cost most, by being missed or slow to find, each with that cost. */
export function sprintPositionsOf(recording: Recording, seed: number): (SprintPosition & { cost: number })[] {
  const played = unlessProblem(() => playThrough(MINES_RULES, recording));
  if (!played) return [];
  const { setup, history } = played;
  const { mineCells } = setup;
  if (!mineCells || area(setup) < SPRINT_CELLS.least || area(setup) > SPRINT_CELLS.most) return [];
  const { costs, guesses } = reviewGame(setup, history.turns);
  const costAt = new Map(
    costs
      .filter(({ pattern, cause }) => pattern || cause === 'guess')
      .map((one) => [one.moveIndex, one.time]),
  );
  const game = new MinesGame(setup);
  const mirror = dice(seed, 0)(4);
  const found = history.turns.flatMap(({ move }, moveIndex) => {
    const cost = costAt.get(moveIndex);
    const before = cost !== undefined && game.view();
    game.play(move);
    if (!before) return [];
    const missed = guesses.find((guess) => guess.moveIndex === moveIndex)?.verdict.explanation?.pattern;
    const targets = missed ? [...missed.safe, ...missed.mines] : revealedBy(before, move);
    const position = sprintPositionAt({ ...setup, mineCells }, before, targets, mirror);
    return position ? [{ ...position, cost }] : [];
  });
  // Easy moves can lead from two moments to one position.
  const cheapestFirst = found.sort((a, b) => a.cost - b.cost);
  const distinct = new Map(cheapestFirst.map((one) => [one.position.faces.join(), one]));
  return [...distinct.values()].sort((a, b) => b.cost - a.cost).slice(0, SPRINT_POSITIONS_A_GAME);
}
