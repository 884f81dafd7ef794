import { analyse } from '../../deduction/analyse.ts';
import { MINE } from '../../deduction/knowledge.ts';
import type { Cell } from '../../grid.ts';
import type { Turn } from '../../history.ts';
import { type Advice, advise } from './advice.ts';
import { revealedBy } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import type { Position } from '../position.ts';
import { cutDrill } from '../practice/cut.ts';
import type { Drill } from '../practice/drill.ts';
import { MoveJudge } from './move-judge.ts';
import type { MinesSetup } from '../setup.ts';
import { explainCells } from '../solver/explain-cells.ts';
import type { PatternProof } from '../solver/pattern.ts';
import type { GuessVerdict } from '../solver/verdict.ts';
import { type Waste, findWaste } from './waste.ts';
import { GridKnowledge, nearestFirst } from '../solver/grid-knowledge.ts';

const PAUSES_SHOWN = 3;
/** Anything shorter is the pace of play, not a pause. */
const SHORTEST_PAUSE_MS = 1000;

export interface Guess {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly verdict: GuessVerdict;
  readonly lost: boolean;
}

export interface Pause {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly length: number;
  /** Behind the move that ended it, or else behind the nearest safe cell. Missing if nothing was to be found. */
  readonly explanation?: PatternProof;
}

export interface GameReview {
  /** Every reveal that was not provably safe. */
  readonly guesses: Guess[];
  /** Reveals that got no verdict, because the budget ran out. A losing one always gets its own. */
  readonly unjudged: number;
  /** The longest first. */
  readonly pauses: Pause[];
  readonly waste: Waste[];
  readonly advice?: Advice;
  /** Cut from the pauses and the loss. */
  readonly drills: Drill[];
}

export function reviewGame(setup: MinesSetup, turns: readonly Turn<MinesMove>[]): GameReview {
  const judge = new MoveJudge(setup);
  const pauses = longestPauses(turns);
  const guesses: Guess[] = [];
  const drills: Drill[] = [];
  const keepDrill = (position: Position, explanation: PatternProof | undefined): void => {
    const drill = explanation && cutDrill(position, explanation);
    if (drill) drills.push(drill);
  };

  turns.forEach(({ move }, moveIndex) => {
    const pause = pauses.findIndex((one) => one.moveIndex === moveIndex);
    if (pause >= 0) {
      const position = judge.game.view();
      pauses[pause] = { ...pauses[pause], explanation: explainPause(position, move) };
      keepDrill(position, pauses[pause].explanation);
    }
    const guess = judge.play(move);
    if (!guess) return;
    const lost = judge.game.status === 'lost';
    guesses.push({ moveIndex, verdict: guess.verdict, lost });
    if (lost) keepDrill(guess.before, guess.verdict.explanation);
  });

  const { unjudged } = judge;
  const waste = findWaste(
    setup,
    turns.map(({ move }) => move),
  );
  return { guesses, unjudged, pauses, waste, advice: advise(guesses, pauses, waste), drills };
}

export function longestPauses(turns: readonly Turn<unknown>[]): Pause[] {
  return turns
    .map(({ time }, moveIndex) => ({ moveIndex, length: time - (turns[moveIndex - 1]?.time ?? time) }))
    .filter(({ length }) => length >= SHORTEST_PAUSE_MS)
    .sort((a, b) => b.length - a.length)
    .slice(0, PAUSES_SHOWN);
}

function explainPause(position: Position, move: MinesMove): PatternProof | undefined {
  const cells = revealedBy(position, move);
  const proven = analyse(new GridKnowledge(position)).knowledge;
  const needsProof = (cell: Cell): boolean => !position.knownSafe?.includes(cell);
  const used = move.kind === 'flag' ? proven.cellsThatAre(MINE, cells) : proven.safeToReveal(cells);
  const targets = used.length > 0 ? used : nearestFirst(proven, proven.safeToReveal(), cells[0]).slice(0, 1);
  return targets.some(needsProof) ? explainCells(position, proven, targets.filter(needsProof)) : undefined;
}
