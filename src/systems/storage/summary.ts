import * as v from 'valibot';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import { LabelSchema } from '../../core/formats/label.ts';
import { RecordingSchema } from '../../core/formats/recording.ts';
import { GRADES } from '../../core/grade.ts';
import { MODES } from '../../core/rules.ts';

export const SummarySchema = v.object({
  id: v.string(),
  /** The id of the save that it was played in. Undo lets one run have several endings. */
  run: v.optional(v.string()),
  date: v.pipe(WholeNumber, v.maxValue(8.64e15)),
  mode: v.picklist(MODES),
  label: LabelSchema,
  /**
   * A grade stands for no-guess boards of that grade.
   * No statistic counts somebody's replay `opened` from a file, nor `practice` at a daily.
   * A `chosen` board came from a link or a file, and had no help.
   */
  kind: v.picklist(['ordinary', 'noGuess', ...GRADES, 'chosen', 'assisted', 'opened', 'practice']),
  /** A later ending of a game that was undone and played on. */
  again: v.boolean(),
  /** No other run and no replay had shown the player this board. Older games do not say. */
  firstTry: v.optional(v.boolean()),
  won: v.boolean(),
  /** Replaced or dismissed before its end. That counts only for as long as the game is not taken up again. */
  abandoned: v.optional(v.boolean()),
  /** Steps in the maze, milliseconds in Minesweeper, and floors, gems and steps together in the Descent. */
  score: WholeNumber,
  /** Each floor that a Descent entered: the gems picked up and the hints bought there, and how it ended. */
  floors: v.optional(
    v.array(
      v.object({
        gems: WholeNumber,
        hints: WholeNumber,
        outcome: v.picklist(['clean', 'gambled', 'exploded', 'stopped']),
      }),
    ),
  ),
  par: v.optional(WholeNumber),
  /** In par's stead, where mines are unseen. A lucky game may come in under it. */
  target: v.optional(WholeNumber),
  /** In a cave: its gems, how many were taken, and the gambles, unless the game was too long to judge. */
  cave: v.optional(v.object({ gems: WholeNumber, taken: WholeNumber, gambles: v.optional(WholeNumber) })),
  /** The search for par has run to its limit, and is not worth running again. */
  parUnproven: v.optional(v.boolean()),
  /** The 3BV that was cleared, and the whole board's. */
  bbbv: v.optional(WholeNumber),
  boardBbbv: v.optional(WholeNumber),
  zini: v.optional(WholeNumber),
  noFlag: v.optional(v.boolean()),
  clicks: v.optional(WholeNumber),
});

const KeptGameSchema = v.object({ summary: SummarySchema, recording: RecordingSchema });

/** The figures of one ending of a game. */
export type Summary = v.InferOutput<typeof SummarySchema>;
export type KeptGame = v.InferOutput<typeof KeptGameSchema>;

export const SUMMARY = defineFormat('summary', SummarySchema);
export const KEPT_GAME = defineFormat('game', KeptGameSchema);
