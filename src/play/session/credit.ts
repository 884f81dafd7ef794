// What a run counts for. All of it rests on the stored set of seen boards, which only this module writes.
import type { GameEvent } from '../../core/rules.ts';
import type { Seen } from '../../systems/storage/seen.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { AttemptLog } from '../daily/attempt.ts';
import type { Run } from './run.ts';

/** What a mode says of a board. */
export interface BoardFacts {
  /** Boards that share a key give each other away. A key must never change. */
  readonly keys: readonly string[];
  /** A move shows what the player did not know, so that an undo or a second try is help. */
  readonly secret: boolean;
  /** A fresh run starts clean, whatever was seen: a campaign level. */
  readonly forgiving?: boolean;
  /** The player chose this board and was not dealt it, which could make a best easy. */
  readonly chosen?: boolean;
}

type AnyRun = Run<unknown, unknown, GameEvent, unknown>;

/** The credit of the run on a screen. It is fixed at the run's end: what is seen later spoils only later runs. */
export class Credit {
  readonly #seen: Seen;
  readonly #dayLog: AttemptLog;
  readonly #current: () => { run: AnyRun; board: BoardFacts };

  constructor(seen: Seen, dayLog: AttemptLog, current: () => { run: AnyRun; board: BoardFacts }) {
    this.#seen = seen;
    this.#dayLog = dayLog;
    this.#current = current;
  }

  /** A run comes on the screen. */
  begin(): void {
    const { run, board } = this.#current();
    if (run.touched && run.assisted && !run.over) this.#meet(true);
    else if (!run.touched && board.forgiving && isAnswerSeen(this.#seen, board.keys)) this.#meet(false);
  }

  /** Brings the run up to date with what has been seen: here, in another tab or on another device. */
  update(): void {
    const { run, board } = this.#current();
    const sightings = board.keys.map((key) => this.#seen.get(key));
    if (run.over) return;
    const retried = run.notes.peek().retried || sightings.some((one) => one && one.run !== run.id);
    if (retried && !run.notes.peek().retried) run.note({ retried });
    if (isAnswerSeen(this.#seen, board.keys) || (retried && board.secret && !board.forgiving))
      run.markAssisted();
  }

  /** The run has shown the player some of its board. */
  played(): void {
    this.#meet();
  }

  /** A hint, the odds, or an undo among secrets. */
  helped(): void {
    this.#current().run.assist();
    this.#meet(true);
    this.#dayLog.begin();
  }

  /** What the ending with this id counts for. Without a `kind` it is clean, and the mode's own kind applies. */
  ofEnding(id: string): Partial<Pick<Summary, 'kind' | 'firstTry'>> {
    const { run, board } = this.#current();
    const practice = this.#dayLog.status === 'practice' && this.#dayLog.attempt?.result?.summary.id !== id;
    const kind = practice ? 'practice' : kindOf(run, board);
    const firstTry = !run.notes.peek().retried && !run.fromReplay && (run.endings[0] ?? id) === id;
    return { ...(kind && { kind }), firstTry };
  }

  #meet(shown?: boolean): void {
    const { run, board } = this.#current();
    for (const key of board.keys) this.#seen.meet(key, run.id, shown);
  }
}

/** Nothing for a clean run on a board that was dealt. */
export function kindOf(
  { assisted }: { assisted: boolean },
  { chosen }: BoardFacts,
): Summary['kind'] | undefined {
  return assisted ? 'assisted' : chosen ? 'chosen' : undefined;
}

const NO_BEST: readonly Summary['kind'][] = ['chosen', 'assisted', 'practice', 'opened'];

export function maySetBest({ kind, label }: Summary): boolean {
  return !NO_BEST.includes(kind) && label.kind !== 'test';
}

export function isAnswerSeen(seen: Seen, keys: readonly string[]): boolean {
  return keys.some((key) => seen.isShown(key));
}

export function isUnmet(seen: Seen, keys: readonly string[]): boolean {
  return keys.every((key) => !seen.get(key));
}

/** For a replay or a review, anyone's. */
export function showAnswer(seen: Seen, keys: readonly string[]): void {
  for (const key of keys) seen.meet(key, undefined, true);
}
