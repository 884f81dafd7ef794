import * as v from 'valibot';
import { Count, check, defineFormat } from '../../core/formats/envelope.ts';
import { LabelSchema } from '../../core/formats/label.ts';
import { RecordingSchema } from '../../core/formats/recording.ts';

const NotesSchema = v.object({
  /** Flags on a maze's unseen mines. Each belongs to the layout of one shuffle, or one floor; without one, to the layout on the board. */
  flags: v.optional(v.array(v.object({ cell: Count, shuffle: v.optional(Count) }))),
  paused: v.optional(v.boolean()),
  odds: v.optional(v.boolean()),
  /** The ending that set a record. */
  newBest: v.optional(v.string()),
});

const SightSchema = v.object({
  cursor: v.optional(Count),
  /** The row and column at the middle of the screen. */
  centre: v.optional(v.tuple([v.number(), v.number()])),
});

const RunSchema = v.object({
  ...RecordingSchema.entries,
  id: v.string(),
  address: v.pipe(v.string(), v.startsWith('#/')),
  label: LabelSchema,
  /** How many of the moves are on the board. The rest can be redone. */
  moveIndex: Count,
  /** The day that the game began on, which is the one that a streak counts. */
  began: v.string(),
  over: v.boolean(),
  /** The ids under which its endings were archived. */
  endings: v.array(v.string()),
  /** Assisted by something done in this run, and not just by a board that could be known. */
  helped: v.boolean(),
  /** Taken over from a replay. Its level's address does not resume it. */
  fromReplay: v.boolean(),
  notes: NotesSchema,
  sight: v.optional(SightSchema, {}),
});

const SaveSchema = v.object({
  ...RunSchema.entries,
  savedAt: Count,
  /** The game that a restart or a new game replaced, so that undo can bring it back. */
  previous: v.optional(RunSchema),
});

/** What the player left on the screen, beyond the moves. */
export type Notes = v.InferOutput<typeof NotesSchema>;
/** Where the player was looking. */
export type SavedViewport = v.InferOutput<typeof SightSchema>;
export type SavedRun = v.InferOutput<typeof RunSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE = defineFormat('save', SaveSchema, [fromVersion1]);

const Version1 = v.looseObject({
  moves: v.array(v.unknown()),
  assisted: v.boolean(),
  place: Count,
  suspects: v.array(Count),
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
