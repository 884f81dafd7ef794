// A move is wasted if the game would have reached the same cells without it. That is a fact about
// clicks alone: a wasted flag may have helped the player to think, and a wasted reveal showed a number.
import { type Cell, area, cellAt, neighbours } from '../../grid.ts';
import type { MinesMove } from '../moves.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';

/**
 * `unusedFlag`: no chord counted it. `takenBack`: such a flag that was removed, or a removal.
 * `question`: a question mark. `laterChord`, `laterFlood`: a later move reached all that this one opened.
 */
export type WasteReason = 'unusedFlag' | 'takenBack' | 'question' | 'laterChord' | 'laterFlood';

export interface Waste {
  /** How many moves came before it. */
  readonly moveIndex: number;
  readonly reason: WasteReason;
}

interface Dig {
  readonly opened: readonly Cell[];
  readonly zeros: readonly Cell[];
  /** The first reveal, which no game does without, or the one that lost. */
  readonly essential: boolean;
}

/** Walks the game backwards, so that each move is weighed against the useful ones after it. */
export function findWaste(setup: MinesSetup, moves: readonly MinesMove[]): Waste[] {
  const digs = digsOf(setup, moves);
  const reachedBy = Array.from<WasteReason | undefined>({ length: area(setup) });
  const chordedOn = new Uint8Array(area(setup));
  /** What becomes of a flag that is set on a cell at this point. */
  const flagFate = Array.from({ length: area(setup) }, (): WasteReason | undefined => 'unusedFlag');

  const weighDig = (kind: 'reveal' | 'chord', cell: Cell, dig: Dig): WasteReason | undefined => {
    const chorded = kind === 'chord' ? neighbours(setup, cell) : [];
    for (const next of chorded) flagFate[next] = undefined;
    const { opened, zeros, essential } = dig;
    const spare =
      !essential && zeros.length === 0 && opened.every((one) => reachedBy[one] && !chordedOn[one]);
    if (spare) return reachedBy[opened[0]];
    if (kind === 'chord') chordedOn[cell] = 1;
    for (const zero of zeros) for (const next of neighbours(setup, zero)) reachedBy[next] = 'laterFlood';
    for (const next of chorded) reachedBy[next] = 'laterChord';
    return undefined;
  };
  const weigh = ({ kind, at }: MinesMove, moveIndex: number): WasteReason | undefined => {
    const cell = cellAt(setup, at);
    if (kind === 'reveal' || kind === 'chord') return weighDig(kind, cell, digs.get(moveIndex)!);
    if (kind === 'flag') return flagFate[cell];
    flagFate[cell] = 'takenBack';
    return kind === 'question' ? 'question' : 'takenBack';
  };

  const waste: Waste[] = [];
  for (let moveIndex = moves.length - 1; moveIndex >= 0; moveIndex--) {
    const reason = weigh(moves[moveIndex], moveIndex);
    if (reason) waste.push({ moveIndex, reason });
  }
  return waste.reverse();
}

function digsOf(setup: MinesSetup, moves: readonly MinesMove[]): Map<number, Dig> {
  const game = new MinesGame(setup);
  const digs = new Map<number, Dig>();
  moves.forEach((move, moveIndex) => {
    const [event] = game.play(move);
    if (event.kind === 'marked') return;
    const opened = event.kind === 'revealed' ? event.cells : [];
    const zeros = opened.filter((cell) => game.faceAt(cell) === 0);
    digs.set(moveIndex, { opened, zeros, essential: digs.size === 0 || game.status === 'lost' });
  });
  return digs;
}
