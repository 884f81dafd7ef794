import { computed } from '@preact/signals-core';
import * as v from 'valibot';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import { GRADES } from '../../core/grade.ts';
import type { Guessing } from '../../core/minesweeper/setup.ts';
import { newId } from '../ids.ts';
import { LANGUAGES } from '../language.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';

const SettingsSchema = v.object({
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  colourBlind: v.optional(v.boolean(), false),
  /** Minesweeper's clock shows only once the game is over. */
  hideClock: v.optional(v.boolean(), false),
  muted: v.optional(v.boolean(), false),
  /** In percent. */
  volume: v.optional(v.pipe(WholeNumber, v.maxValue(100)), 80),
  preview: v.optional(v.boolean(), true),
  safeArea: v.optional(v.boolean(), true),
  questionMarks: v.optional(v.boolean(), false),
  noGuess: v.optional(v.boolean(), false),
  /** Of no-guess boards. Without one, they may need any reasoning. */
  noGuessGrade: v.optional(v.picklist(GRADES)),
  /** A mouse's left click on a number chords. */
  leftChords: v.optional(v.boolean(), true),
  /** Minesweeper in plain grey. */
  classicSkin: v.optional(v.boolean(), false),
  /** The Minesweeper level last played. */
  minesField: v.optional(v.object({ rows: WholeNumber, cols: WholeNumber, mines: WholeNumber }), {
    rows: 9,
    cols: 9,
    mines: 10,
  }),
  /** In CSS pixels, by scene. Without one, its boards fit. */
  cellSizes: v.optional(v.record(v.string(), WholeNumber), {}),
  /** A tap on cells too small for a finger zooms in. */
  tapZooms: v.optional(v.boolean(), true),
  /** How long a long press is. */
  holdMs: v.optional(WholeNumber, 350),
  /** What the player's keyboard prints on the keys that were bound by their place. */
  keyLabels: v.optional(v.record(v.string(), v.string()), {}),
  /** The random maze last asked for. Without a size, it follows the difficulty. */
  randomMaze: v.optional(
    v.object({
      difficulty: v.picklist(['easy', 'normal', 'hard']),
      hidden: v.boolean(),
      buried: v.optional(v.boolean()),
      twists: v.optional(v.array(v.picklist(['lanterns', 'veins', 'wheels']))),
      size: v.optional(v.object({ rows: WholeNumber, cols: WholeNumber })),
    }),
    { difficulty: 'normal', hidden: false },
  ),
  /** The depth of the Descent last played. */
  descentDepth: v.optional(v.picklist(['gentle', 'deep', 'oath']), 'gentle'),
  /** Minesweeper's Flag switch: a plain press flags. */
  flagging: v.optional(v.boolean(), false),
  /** The statistics' filter. It holds until a game later than `latest` is finished. */
  statistics: v.optional(v.object({ group: v.string(), kind: v.string(), latest: v.optional(v.string()) })),
  /** Who the player is in a challenge. Taking a backup's settings makes two devices one player. */
  playerName: v.optional(v.string(), ''),
  playerId: v.optional(WholeNumber),
  askedToPersist: v.optional(v.boolean(), false),
  /** When the browser last put that question to the player. */
  promptedToPersist: v.optional(WholeNumber),
  browserId: v.optional(v.string()),
  /** The instructions that have been shown once. */
  seen: v.optional(v.array(v.string()), []),
  /** Rebound keys, by action. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Where the player left off, as opposed to what they chose. A backup brings only the choices. */
const TRACES: readonly string[] = [
  'minesField',
  'randomMaze',
  'descentDepth',
  'flagging',
  'statistics',
  'keyLabels',
  'askedToPersist',
  'promptedToPersist',
  'browserId',
] satisfies (keyof Settings)[];

export class SettingsStore extends LocalStore<Settings> {
  readonly current = computed(() => this.get('all') ?? v.parse(SettingsSchema, {}));

  constructor(space: LocalSpace) {
    super(defineFormat('settings', SettingsSchema), space);
  }

  change(changes: Partial<Settings>): void {
    this.put('all', { ...this.current.peek(), ...changes });
  }

  /** The same in each tab of this browser and in no other browser, so that a backup's runs stay apart from ours. */
  sharedId(name: string): string {
    const { browserId = newId() } = this.current.peek();
    if (browserId !== this.current.peek().browserId) this.change({ browserId });
    return `${name}-${browserId}`;
  }
}

/** The grade counts only while No guessing is on. */
export function guessingOf({ noGuess, noGuessGrade }: Settings): Guessing {
  return { noGuess, grade: noGuess ? noGuessGrade : undefined };
}

/** With a key for each choice, so that one that was never made replaces one that was. */
export function choicesIn(settings: Settings): Partial<Settings> {
  const names = Object.keys(SettingsSchema.entries).filter((name) => !TRACES.includes(name));
  return Object.fromEntries(names.map((name) => [name, settings[name as keyof Settings]]));
}

/** In CSS pixels: the sizes that a player may choose, and the least that a finger hits reliably. */
export const CELL_SIZES = { least: 16, most: 96, finger: 24 };

/** Each scene has its own cell size. Without one, its boards fit. */
export function withCellSize(
  sizes: Record<string, number>,
  scene: string,
  size?: number,
): Record<string, number> {
  const { [scene]: _, ...others } = sizes;
  return size ? { ...others, [scene]: size } : others;
}
