import * as v from 'valibot';

/** What a game is called, kept apart from its wording so that it follows the language. */
export const LabelSchema = v.object({
  kind: v.picklist([
    'classic',
    'freeClassic',
    'campaign',
    'dailyMaze',
    'maze',
    'beginner',
    'intermediate',
    'expert',
    'custom',
    'dailyMines',
  ]),
  /** A campaign level's id, a daily's date, a level's own name or a custom board's size. */
  name: v.optional(v.string()),
});

export type Label = v.InferOutput<typeof LabelSchema>;
