import { computed } from '@preact/signals-core';
import * as v from 'valibot';
import { type Finisher, FinisherSchema, laterOf } from '../../core/challenge/challenge.ts';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import { OutcomeSchema } from './attempts.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';

const KeptResultSchema = v.object({
  /** One more with each removal and each return, so that the higher count is the later news. */
  changes: WholeNumber,
  /** When it came here. A friend goes by the name on their latest. */
  date: WholeNumber,
  /** Missing once its player has been removed. */
  finisher: v.optional(FinisherSchema),
  /** Only the player's own results have this, for the line that goes with a link. */
  own: v.optional(OutcomeSchema),
});

export type KeptResult = v.InferOutput<typeof KeptResultSchema>;

/** The results of challenges, the player's own among them. An id is a path: the address's hash, the board's and the player. */
export class Friends extends LocalStore<KeptResult> {
  /** Each friend's latest result. */
  readonly everyone = computed(() => this.#latest());

  constructor(space: LocalSpace) {
    super(defineFormat('friend', KeptResultSchema), space);
  }

  under(path: string): KeptResult[] {
    return this.ids().flatMap((id) => (id.startsWith(`${path}/`) && this.get(id)) || []);
  }

  #latest(): Finisher[] {
    const theirs = this.entries().flatMap(([, { finisher, own, date }]) =>
      finisher && !own ? [{ finisher, date }] : [],
    );
    const byPlayer = theirs
      .sort((a, b) => a.date - b.date)
      .map(({ finisher }) => [finisher.player, finisher] as const);
    return [...new Map(byPlayer).values()];
  }

  /** Adds a result to what is known, which brings back a friend who was removed. */
  add(puzzle: string, news: Required<Pick<KeptResult, 'finisher'>> & Omit<KeptResult, 'changes'>): void {
    const id = `${puzzle}/${news.finisher.player}`;
    const known = this.get(id);
    const kept = { ...news, changes: known ? known.changes + Number(!known.finisher) : 0 };
    this.put(id, mergeResults(known ?? kept, kept));
  }

  drop(id: string): void {
    const known = this.get(id);
    if (known?.finisher) this.put(id, { changes: known.changes + 1, date: 0 });
  }

  forget(player: number): void {
    for (const id of this.ids()) if (id.endsWith(`/${player}`)) this.drop(id);
  }
}

export function mergeResults(a: KeptResult, b: KeptResult): KeptResult {
  if (a.changes !== b.changes) return a.changes > b.changes ? a : b;
  if (!a.finisher || !b.finisher) return a.finisher ? b : a;
  const finisher = laterOf(a.finisher, b.finisher);
  const [own] = [a, b]
    .filter((one) => one.own)
    .sort(
      (x, y) =>
        y.finisher!.turn - x.finisher!.turn || (JSON.stringify(x.own) < JSON.stringify(y.own) ? -1 : 1),
    );
  return { changes: a.changes, date: Math.min(a.date, b.date), finisher, own: own?.own };
}
