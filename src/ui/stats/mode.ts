import type { ComponentChildren, VNode } from 'preact';
import type { Label } from '../../core/formats/label.ts';
import type { Services, ScreenContext } from '../../play/services.ts';
import type { Counting, Totals } from '../../play/statistics.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { TextKey } from '../../systems/text-keys.ts';

export type Kind = Exclude<Summary['kind'], 'opened' | 'practice'>;

/** How the statistics show one mode's games. */
export interface ModeStatistics extends Counting {
  /** The levels that are listed even with no game. */
  readonly groups: readonly Label[];
  readonly kinds: readonly Kind[];
  /** Listed only for a level that has such a game. */
  readonly moreKinds?: readonly Kind[];
  groupTitle(group: Label): string;
  /** What stands above all else. The games come oldest first. */
  Lead?(props: { games: readonly Summary[] }): VNode;
  /** The figures that stand between the number of games and the mean. */
  Figures(props: { totals: Totals; group: Label }): VNode;
  /** What waits behind "More figures". */
  More?(props: { totals: Totals }): VNode;
  /** The names and the form of what `valueOf` gives. */
  readonly value: {
    readonly mean: TextKey;
    readonly plot: TextKey;
    readonly unit: number;
    format(value: number): string;
  };
  score(game: Summary): string;
  detail(game: Summary): string;
  award?(game: Summary): ComponentChildren;
  /** The player dismissed this unfinished game. */
  dismissed?(services: Services, save: SavedRun): void;
  /** Works out, in the background, what some summaries still lack. */
  complete?(context: ScreenContext, games: readonly Summary[], amended: () => void): Promise<void>;
}
