// What the review shows of the gems left on a floor: how the player could have gone on from their last step there.
import type { Recording } from '../formats/recording.ts';
import { type HintOrMove, followHints } from '../maze/buried/hinted-walk.ts';
import type { DescentMove } from './moves.ts';
import { type DescentEvent, type DescentView, playDescent } from './rules.ts';

/** For each floor entered, how many moves came before the last one made on it. */
export function partingsOf(turns: readonly { move: DescentMove }[]): number[] {
  const doors = turns.flatMap(({ move }, index) => (move.kind === 'door' ? [index] : []));
  return [...doors, turns.length].map((end, floor) => Math.max(end - 1, (doors[floor - 1] ?? -1) + 1));
}

/** A moment on the way, with the events that led to it and the hint, if any, that is given there. */
export interface Stop extends Partial<Pick<HintOrMove, 'hint' | 'marks'>> {
  readonly view: DescentView;
  readonly events: readonly DescentEvent[];
}

export function wayToGems(recording: Recording, floor: number): Stop[] {
  const { history } = playDescent(recording);
  const { game } = history;
  history.seek(partingsOf(history.turns)[floor - 1]);
  const way: Stop[] = [];
  let events: DescentEvent[] = [];
  for (const { hint, move, marks } of followHints(game)) {
    const view = game.view();
    if (!view.signs.includes('G') || hint?.kind === 'exit') break;
    way.push({ view, events, hint, marks });
    events = move ? game.play(move) : [];
  }
  return [...way, { view: game.view(), events }];
}
