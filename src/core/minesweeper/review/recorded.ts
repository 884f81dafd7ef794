// What can be learnt of a game that is stored as text.
import { type Recording, playThrough } from '../../formats/recording.ts';
import { unlessProblem } from '../../problem.ts';
import { type GameFigures, gameFigures } from '../stats/figures.ts';
import { isNoFlag, parseMove } from '../moves.ts';
import { writeDrill } from '../practice/drill.ts';
import { reviewGame } from './review.ts';
import { MINES_RULES } from '../rules.ts';
import { parseSetup } from '../setup.ts';
import { bbbv } from '../stats/bbbv.ts';
import { zini } from '../stats/zini.ts';

export function figuresOf(recording: Recording): GameFigures {
  const { setup, history } = playThrough(MINES_RULES, recording);
  const moves = history.turns.map(({ move }) => move);
  return gameFigures({ ...setup, mineCells: setup.mineCells ?? [] }, moves, recording);
}

/** What the statistics keep of each game. It plays no move, as thousands may be waiting. A damaged game has none. */
export function summarise(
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
