import { analyse } from '../../deduction/analyse.ts';
import { MINE } from '../../deduction/knowledge.ts';
import { type Cell, cellAt } from '../../grid.ts';
import type { Turn } from '../../history.ts';
import { type CoachAdvice, advise } from './advice.ts';
import { type Cost, findCosts, lengthsOf, paceOf } from './costs.ts';
import { type Reasoning, reasoningOf } from './reasoning.ts';
import { revealedBy } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import type { Position } from '../position.ts';
import { cutDrill } from '../practice/cut.ts';
import { type Drill, isTrivial } from '../practice/drill.ts';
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

/** Whoever looks for this long does not know the pattern, and does not slip. */
const GAP_PAUSE_MS = 5000;

/** A fault of the hand and not of knowledge: one cell off, against a single number, or with no time to look. */
export type Slip = 'beside' | 'known' | 'quick';

export interface Guess {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly verdict: GuessVerdict;
  readonly lost: boolean;
  /** Of a chord on a wrong flag, it is the flag that slipped. */
  readonly slip?: Slip;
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
  /** The longest first, and then the one that shows the advice. */
  readonly pauses: Pause[];
  readonly waste: Waste[];
  readonly costs: Cost[];
  readonly advice?: CoachAdvice;
  /** Cut from the gaps: a long search for a pattern, and a loss that was no slip. */
  readonly drills: Drill[];
}

export function reviewGame(setup: MinesSetup, turns: readonly Turn<MinesMove>[]): GameReview {
  const judge = new MoveJudge(setup);
  const moves = turns.map(({ move }) => move);
  const lengths = lengthsOf(turns);
  const reasoning = reasoningOf(setup, moves);
  const pace = paceOf(lengths, reasoning);
  const pauses = longestPauses(turns);
  const flaggedAt = new Map<Cell, number>();
  const guesses: Guess[] = [];
  const drills: Drill[] = [];
  const keepDrill = (position: Position, explanation: PatternProof | undefined): void => {
    const drill = explanation && cutDrill(position, explanation);
    if (drill && drill.explanation.kind !== 'single' && !isTrivial(drill)) drills.push(drill);
  };

  const patternAt = (moveIndex: number): PatternProof | undefined => {
    const step = reasoning[moveIndex];
    return step.kind === 'pattern' ? step.explanation : undefined;
  };

  moves.forEach((move, moveIndex) => {
    if (move.kind === 'flag') flaggedAt.set(cellAt(setup, move.at), moveIndex);
    const pause = pauses.findIndex((one) => one.moveIndex === moveIndex);
    if (pause >= 0) {
      const position = judge.game.view();
      pauses[pause] = { ...pauses[pause], explanation: patternAt(moveIndex) ?? explainPause(position, move) };
      if (lengths[moveIndex] >= GAP_PAUSE_MS && patternAt(moveIndex))
        keepDrill(position, pauses[pause].explanation);
    }
    const guess = judge.play(move);
    if (!guess) return;
    const lost = judge.game.status === 'lost';
    const { verdict, before } = guess;
    const blamed = flaggedAt.get(verdict.wrongFlags[0]) ?? moveIndex;
    const slip = verdict.explanation ? slipOf(reasoning[blamed], lengths[blamed], pace) : undefined;
    guesses.push({ moveIndex, verdict, lost, slip });
    if (!slip && (lost || lengths[moveIndex] >= GAP_PAUSE_MS)) keepDrill(before, verdict.explanation);
  });

  const { unjudged } = judge;
  const waste = findWaste(setup, moves);
  const costs = findCosts(lengths, reasoning, guesses, waste);
  const advice = advise(guesses, costs, waste);
  const slowest = advice?.kind === 'slow' ? advice.moveIndexes[0] : undefined;
  if (slowest !== undefined && !pauses.some(({ moveIndex }) => moveIndex === slowest))
    pauses.push({ moveIndex: slowest, length: lengths[slowest], explanation: patternAt(slowest) });
  return { guesses, unjudged, pauses, waste, costs, advice, drills };
}

function slipOf(reasoning: Reasoning, length: number, pace: number | undefined): Slip | undefined {
  if (reasoning.kind !== 'unproven') return undefined;
  if (reasoning.beside && length < GAP_PAUSE_MS) return 'beside';
  if (reasoning.known) return 'known';
  return pace !== undefined && length <= pace && length < SHORTEST_PAUSE_MS ? 'quick' : undefined;
}

export function longestPauses(turns: readonly Turn<unknown>[]): Pause[] {
  return lengthsOf(turns)
    .map((length, moveIndex) => ({ moveIndex, length }))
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
