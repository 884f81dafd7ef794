import { revealedBy } from './frontier.ts';
import type { MinesMove } from './moves.ts';
import { MinesGame } from './rules.ts';
import type { MinesSetup } from './setup.ts';
import { type Verdict, judge } from './solver/verdict.ts';

export interface Guess {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly verdict: Exclude<Verdict, { kind: 'safe' }>;
}

/** Every reveal that was not provably safe. The first is free, so it is never a guess. */
export function findGuesses(setup: MinesSetup, moves: readonly MinesMove[]): Guess[] {
  const game = new MinesGame(setup);
  const guesses: Guess[] = [];
  moves.forEach((move, moveIndex) => {
    const before = move.kind === 'reveal' || move.kind === 'chord' ? game.view() : undefined;
    game.play(move);
    if (!before?.revealed) return;
    const verdict = judge(before, revealedBy(before, move));
    if (verdict.kind !== 'safe') guesses.push({ moveIndex, verdict });
  });
  return guesses;
}
