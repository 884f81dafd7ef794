import * as v from 'valibot';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import { PATTERN_NAMES } from '../../core/minesweeper/solver/pattern-names.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';

export const MAX_ATTEMPTS = 1000;
const MAX_REVIEWED = 200;

const PracticeSchema = v.object({
  cards: v.array(
    v.object({ drill: v.string(), streak: WholeNumber, due: WholeNumber, fresh: v.optional(v.boolean()) }),
  ),
  /** Oldest first. */
  attempts: v.array(
    v.object({
      pattern: v.picklist(PATTERN_NAMES),
      right: v.boolean(),
      time: WholeNumber,
      date: WholeNumber,
    }),
  ),
  /** The ids of the latest games that drills have been cut from. */
  reviewed: v.array(v.string()),
  /** The most moves found in one sprint. */
  bestSprint: v.optional(WholeNumber),
  /** The replays that were last opened together, oldest first. */
  batch: v.optional(v.object({ date: WholeNumber, ids: v.array(v.string()) })),
});

export type PracticeLog = v.InferOutput<typeof PracticeSchema>;

export class PracticeStore extends LocalStore<PracticeLog> {
  constructor(space: LocalSpace) {
    super(defineFormat('practice', PracticeSchema), space);
  }

  get log(): PracticeLog {
    return this.get('all') ?? { cards: [], attempts: [], reviewed: [] };
  }

  /** Reads and writes in one go, so that another tab's answers are kept. */
  update(change: (log: PracticeLog) => Partial<PracticeLog>): void {
    const { log } = this;
    const { attempts, reviewed, ...rest } = { ...log, ...change(log) };
    this.put('all', {
      ...rest,
      attempts: attempts.slice(-MAX_ATTEMPTS),
      reviewed: reviewed.slice(-MAX_REVIEWED),
    });
  }
}
