import type { VNode } from 'preact';
import type { Finisher } from '../../core/challenge/challenge.ts';
import type { Group, Own } from '../../play/challenge/group.ts';
import type { Tile } from '../../scenes/tiles/sheets.ts';
import type { TextKey } from '../../systems/text-keys.ts';

/** How a challenge shows one mode's puzzle. */
export interface ChallengeParts<Setup = unknown> {
  /** Gives nothing away that the first look at the board would not. */
  Picture(props: { group: Group<Setup> }): VNode;
  /** What wins, in a line. */
  goal(setup: Setup): string;
  /** What this puzzle needs, the most pressing first. */
  rules(setup: Setup): Rule[];
  /** A result as a chat gets it. */
  headline(own: Own): string;
  /** Where two games parted. */
  Parting(props: PartingProps<Setup>): VNode | null;
}

export interface Rule {
  /** The instructions that make it needless, as the settings' `seen` names them. */
  readonly taughtBy: readonly string[];
  readonly tile: Tile;
  readonly text: TextKey;
}

export interface PartingProps<Setup> {
  readonly group: Group<Setup>;
  readonly mine: Finisher;
  readonly theirs: Finisher;
}
