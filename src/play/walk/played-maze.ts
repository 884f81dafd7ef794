import type { ReadonlySignal } from '@preact/signals-core';
import type { DescentEvent } from '../../core/descent/rules.ts';
import type { Cell } from '../../core/grid.ts';
import type { MazeView, ShownCount } from '../../core/maze/view.ts';
import { BONUSES, type Bonus, type Level } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import type { Marks } from '../../core/maze/preview/walk.ts';
import type { Press } from '../../systems/input/controls.ts';
import type { Snapshot } from '../session/match.ts';
import type { Mark, MazePicture } from '../pictures.ts';
import type { Place } from '../places.ts';
import type { Services } from '../services.ts';
import type { Announcer, Words } from '../text/announcer.ts';

/** A maze on the screen, as its controls, picture and tips see it. */
export interface PlayedMaze {
  readonly services: Services;
  readonly announcer: Announcer;
  readonly snapshot: ReadonlySignal<Snapshot<DescentEvent, MazeView>>;
  readonly view: MazeView;
  /** Why the board takes no move now, if it takes none. */
  readonly closed: Words | undefined;
  /** An H outlasts this board's exit, so nothing reminds of it. */
  readonly keepsH: boolean;
  readonly features: ReadonlySignal<Features>;
  readonly place: ReadonlySignal<Place>;
  readonly marks: ReadonlySignal<Marks>;
  readonly advice: ReadonlySignal<Advice>;
  /** Once it is won: the cells that the mole went through. */
  readonly route: ReadonlySignal<readonly Cell[] | undefined>;
  play(move: MazeMove): DescentEvent[];
  toggleMark(cell: Cell, mark: Mark): void;
  settle(count: ShownCount): void;
  /** Takes the keys that make no move on the board, such as undo. */
  command(press: Press): void;
}

/** What a hint or a verdict lays on the board. */
export type Advice = Pick<MazePicture, 'hint' | 'lights' | 'counts' | 'blast'>;

/** What a level has. The screen leaves out the rest. */
export interface Features {
  readonly shuffles: boolean;
  readonly bonuses: readonly Bonus[];
}

export function featuresOf({ signs, rules }: Level): Features {
  const bonuses = BONUSES.filter((bonus) => signs.includes(bonus));
  return { bonuses, shuffles: rules.shuffles && (bonuses.length > 0 || signs.includes('!')) };
}
