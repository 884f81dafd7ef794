import * as v from 'valibot';
import { Count, defineFormat } from '../../core/formats/envelope.ts';
import { RecordingSchema } from '../../core/formats/recording.ts';
import { LabelSchema } from './label.ts';
import { LocalStore } from './local-store.ts';

/** Past this many unfinished games, or this much text in all, the one left longest makes room. */
const MAX_UNFINISHED = 100;
const MAX_CHARACTERS = 2_500_000;
/** A finished game is in the archive. Its save stays a while, for coming back from its review. */
const MAX_FINISHED = 3;

const RunSchema = v.object({
  ...RecordingSchema.entries,
  id: v.string(),
  address: v.pipe(v.string(), v.startsWith('#/')),
  label: LabelSchema,
  /** How many of the moves are on the board. The rest can be redone. */
  place: Count,
  /** The day that the game began on, which is the one that a streak counts. */
  began: v.string(),
  over: v.boolean(),
  /** The ids under which its endings were archived. Undo allows more than one, but only the first counts. */
  endings: v.array(v.string()),
  /** The player's flags on suspected hidden mines. */
  suspects: v.array(Count),
});

const SaveSchema = v.object({
  ...RunSchema.entries,
  savedAt: Count,
  /** The game that a restart or a new game replaced, so that undo can bring it back. */
  previous: v.optional(RunSchema),
});

export type SavedRun = v.InferOutput<typeof RunSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

export const saves = new LocalStore(defineFormat('save', 1, SaveSchema));

export function latestSaves(): Save[] {
  return saves
    .entries()
    .map(([id, save]) => ({ ...save, id }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export function pruneSaves(): void {
  let [unfinished, finished, characters] = [0, 0, 0];
  for (const save of latestSaves()) {
    const tooMany = save.over ? ++finished > MAX_FINISHED : ++unfinished > MAX_UNFINISHED;
    if (tooMany || characters > MAX_CHARACTERS) saves.remove(save.id);
    else characters += JSON.stringify(save).length;
  }
}
