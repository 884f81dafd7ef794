import * as v from 'valibot';
import { Count, defineFormat } from '../../core/formats/envelope.ts';

const LevelSchema = v.object({ text: v.string(), savedAt: Count });

/** One of My levels. */
export type StoredLevel = v.InferOutput<typeof LevelSchema>;

export const LEVEL = defineFormat('level', LevelSchema);
