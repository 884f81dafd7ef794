import { computed } from '@preact/signals';
import * as v from 'valibot';
import { Count, defineFormat } from '../../core/formats/envelope.ts';
import { LANGUAGES } from '../language.ts';
import { LocalStore } from './local-store.ts';

const SettingsSchema = v.object({
  language: v.optional(v.picklist(['auto', ...LANGUAGES]), 'auto'),
  theme: v.optional(v.picklist(['auto', 'light', 'dark']), 'auto'),
  muted: v.optional(v.boolean(), false),
  preview: v.optional(v.boolean(), true),
  safeArea: v.optional(v.boolean(), true),
  questionMarks: v.optional(v.boolean(), false),
  noGuess: v.optional(v.boolean(), false),
  /** The Minesweeper level last played. */
  minesField: v.optional(v.object({ rows: Count, cols: Count, mines: Count }), {
    rows: 9,
    cols: 9,
    mines: 10,
  }),
  /** In CSS pixels, by scene. Without one, its boards fit. */
  cellSizes: v.optional(v.record(v.string(), Count), {}),
  /** A tap on cells too small for a finger zooms in. */
  tapZooms: v.optional(v.boolean(), true),
  /** How long a long press is. */
  holdMs: v.optional(Count, 350),
  /** What the player's keyboard prints on the keys that were bound by their place. */
  keyLabels: v.optional(v.record(v.string(), v.string()), {}),
  /** The instructions that have been shown once. */
  seen: v.optional(v.array(v.string()), []),
  /** Rebound keys, by action. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settingsShelf = new LocalStore(defineFormat('settings', 1, SettingsSchema));

export const settings = computed(() => settingsShelf.get('all') ?? v.parse(SettingsSchema, {}));

export function change(changes: Partial<Settings>): void {
  settingsShelf.put('all', { ...settings.peek(), ...changes });
}
