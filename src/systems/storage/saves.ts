import * as v from 'valibot';
import { WholeNumber, check, defineFormat } from '../../core/formats/envelope.ts';
import { LabelSchema } from '../../core/formats/label.ts';
import { RecordingSchema } from '../../core/formats/recording.ts';

import { address } from '../address.ts';

/**
 * Each belongs to the layout of one shuffle, or one floor. Version 1's name none, and take the one that is
 * on the board when the game resumes. On a wheel, `cell` is where its tile started.
 */
const MarksSchema = v.optional(v.array(v.object({ cell: WholeNumber, shuffle: v.optional(WholeNumber) })));

const NotesSchema = v.object({
  /** On a maze's unseen mines, and on covered ground that is held to be safe. */
  flags: MarksSchema,
  ticks: MarksSchema,
  paused: v.optional(v.boolean()),
  odds: v.optional(v.boolean()),
  /** Another run, a diverged copy or a replay had met the board before this run ended. */
  retried: v.optional(v.boolean()),
  /** The ending that set a record. */
  newBest: v.optional(v.string()),
});

const SightSchema = v.object({
  cursor: v.optional(WholeNumber),
  /** The row and column at the middle of the screen. */
  centre: v.optional(v.tuple([v.number(), v.number()])),
});

const RunSchema = v.object({
  ...RecordingSchema.entries,
  id: v.string(),
  address: v.pipe(v.string(), v.startsWith('#/')),
  label: LabelSchema,
  /** How many of the moves are on the board. The rest can be redone. */
  moveIndex: WholeNumber,
  over: v.boolean(),
  /** The ids under which its endings were archived. */
  endings: v.array(v.string()),
  /** Help was asked for in this run, and not just in another on the same board. */
  helped: v.boolean(),
  /** Taken over from a replay. Its level's address does not resume it. */
  fromReplay: v.boolean(),
  notes: NotesSchema,
  sight: v.optional(SightSchema, {}),
});

const SaveSchema = v.object({
  ...RunSchema.entries,
  savedAt: WholeNumber,
  /** The game that a restart or a new game replaced, so that undo can bring it back. */
  previous: v.optional(RunSchema),
});

/** What the player left on the screen, beyond the moves. */
export type Notes = v.InferOutput<typeof NotesSchema>;
/** Where the player was looking. */
export type SavedViewport = v.InferOutput<typeof SightSchema>;
export type SavedRun = v.InferOutput<typeof RunSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

/** Copies of one run or level that diverged on two devices have ids such as `ab` and `ab~1`. This is what they share. */
export function originOf(id: string): string {
  return id.split('~')[0];
}

export const SAVE = defineFormat('save', SaveSchema, [fromVersion1, fromVersion2]);

const Version1 = v.looseObject({
  moves: v.array(v.unknown()),
  assisted: v.boolean(),
  place: WholeNumber,
  suspects: v.array(WholeNumber),
  previous: v.optional(v.unknown()),
});

function fromVersion1(data: unknown): unknown {
  const { place, suspects, previous, ...rest } = check(Version1, data);
  return {
    ...rest,
    moveIndex: place,
    helped: rest.assisted,
    // Only Play from here stored a game with no move and nothing to take back.
    fromReplay: rest.assisted && rest.moves.length === 0 && !previous,
    notes: { flags: suspects.map((cell) => ({ cell })) },
    previous: previous ? fromVersion1(previous) : undefined,
  };
}

const Version2 = v.looseObject({
  ...RunSchema.entries,
  previous: v.optional(v.unknown()),
});

function fromVersion2(data: unknown): unknown {
  const save = check(Version2, data);
  const { label, setup, previous } = save;
  // The first daily series has no addresses left, so its games move to those of their boards.
  if (label.kind === 'dailyMaze') save.address = address('maze', { level: setup });
  if (label.kind === 'dailyMines')
    save.address = address('mines', {
      board: setup.replace(/^.*:.*\n/gm, ''),
      start: /start: (.*)/.exec(setup)?.[1],
    });
  return {
    ...save,

    previous: previous ? fromVersion2(previous) : undefined,
  };
}
