import * as v from 'valibot';

/** Which level a game is. It holds no words of a language, so its title follows the player's. */
export const LabelSchema = v.object({
  kind: v.picklist([
    'classic',
    'freeClassic',
    'campaign',
    'dailyMaze',
    'random',
    'pocket',
    'maze',
    'test',
    'beginner',
    'intermediate',
    'expert',
    'custom',
    'dailyMines',
    'dayMaze',
    'dayMines',
    'descent',
    'dayDescent',
    'file',
  ]),
  /** A campaign level's id, a daily's date, a size, a pocket maze's seed, the id of a level under test, or a level's or a file's own name. */
  name: v.optional(v.string()),
  grade: v.optional(v.picklist(['easy', 'normal', 'hard'])),
});

export type Label = v.InferOutput<typeof LabelSchema>;
