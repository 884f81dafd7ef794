import * as v from 'valibot';
import { WholeNumber, check, defineFormat } from '../../core/formats/envelope.ts';

const Version1 = v.object({ text: v.string(), savedAt: WholeNumber });

const LevelSchema = v.object({
  ...Version1.entries,
  /** A version vector: how many edits each stay in the editor has made. */
  edits: v.record(v.string(), WholeNumber),
});

/** One of My levels. */
export type StoredLevel = v.InferOutput<typeof LevelSchema>;

export const LEVEL = defineFormat('level', LevelSchema, [fromVersion1]);

/** Copies that were saved at one moment are one version, and any others are unrelated. */
function fromVersion1(data: unknown): unknown {
  const level = check(Version1, data);
  return { ...level, edits: { [level.savedAt]: 1 } };
}
