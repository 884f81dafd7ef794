import type { Label } from '../../core/formats/label.ts';
import type { Attempt, Day } from '../../systems/storage/attempts.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { Services } from '../services.ts';
import { dayOf } from './days.ts';

/** `late` is the attempt at a date that has passed, which does not count for the streak. */
export type DailyStatus = 'onTime' | 'late' | 'practice';

interface PlayedRun {
  readonly label: Label;
  readonly fromReplay: boolean;
  /** The ids of its endings. */
  readonly endings: readonly string[];
}

/** Writes what happens in a screen's runs into the attempt at their date. For any other game it does nothing. */
export class AttemptLog {
  readonly #services: Services;
  readonly #run: () => PlayedRun;

  constructor(services: Services, run: () => PlayedRun) {
    this.#services = services;
    this.#run = run;
  }

  get day(): Day | undefined {
    return dayOf(this.#run().label);
  }

  /** Nothing until its first move or help. */
  get attempt(): Attempt | undefined {
    const { day } = this;
    return day && this.#services.attempts.at(day);
  }

  /** What a move made now would be part of. */
  get status(): DailyStatus | undefined {
    const { day, attempt } = this;
    if (!day) return undefined;
    if (attempt?.result || this.#run().fromReplay) return 'practice';
    return (attempt?.onTime ?? day.date === this.#services.clock.today()) ? 'onTime' : 'late';
  }

  /** Help begins the attempt, as a move does. */
  begin(): void {
    this.#change(() => ({}));
  }

  firstMove(): void {
    this.#change(({ tries }) => ({ tries: tries + 1 }));
  }

  undone(): void {
    this.#change(({ undos }) => ({ undos: undos + 1 }));
  }

  ended(result: Attempt['result']): void {
    this.#change(() => ({ result }));
  }

  /** For what is learnt of the run that ended the attempt, such as its par. A later run may be on another board. */
  amend(changes: Partial<Summary>): void {
    const { day, attempt } = this;
    if (!day || !attempt?.result || !this.#run().endings.includes(attempt.result.summary.id)) return;
    const { summary, squares } = attempt.result;
    this.#services.attempts.keep(day, {
      ...attempt,
      result: { summary: { ...summary, ...changes }, squares },
    });
  }

  #change(changes: (attempt: Attempt) => Partial<Attempt>): void {
    const { day, status } = this;
    if (!day || status === 'practice') return;
    const attempt = this.attempt ?? {
      onTime: status === 'onTime',
      zone: this.#services.clock.zone(),
      tries: 0,
      undos: 0,
    };
    this.#services.attempts.keep(day, { ...attempt, ...changes(attempt) });
  }
}
