import * as v from 'valibot';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import type { Mode } from '../../core/rules.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';
import { SummarySchema } from './summary.ts';

const SquareSchema = v.picklist(['green', 'blue', 'yellow', 'orange', 'red', 'blank']);

export const OutcomeSchema = v.object({ summary: SummarySchema, squares: v.array(SquareSchema) });

const AttemptSchema = v.object({
  /** It began on its own date, and so counts for the streak. */
  onTime: v.boolean(),
  /** Where it began, in hours east of Greenwich. */
  zone: v.optional(v.number()),
  /** The runs in which a move was made. All but the first are restarts. */
  tries: WholeNumber,
  undos: WholeNumber,
  /** Its first ending, for good. */
  result: v.optional(OutcomeSchema),
});

/** A colour in the small picture of a result. */
export type Square = v.InferOutput<typeof SquareSchema>;

/** An ending, with its small picture. */
export type DailyOutcome = v.InferOutput<typeof OutcomeSchema>;

/** The one attempt at one of a date's puzzles. It outlasts the runs that it is made of. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** One of a date's puzzles. */
export interface Day {
  readonly date: string;
  readonly mode: Mode;
}

export class Attempts extends LocalStore<Attempt> {
  constructor(space: LocalSpace) {
    // Version 1 had a mark for help, which its run and its result have too.
    super(defineFormat('attempt', AttemptSchema, [(data) => data]), space);
  }

  at({ date, mode }: Day): Attempt | undefined {
    return this.get(`${date}/${mode}`);
  }

  keep({ date, mode }: Day, attempt: Attempt): void {
    this.put(`${date}/${mode}`, attempt);
  }
}
