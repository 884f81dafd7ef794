import * as v from 'valibot';
import { WholeNumber, defineFormat } from '../../core/formats/envelope.ts';
import type { LocalSpace } from './local-space.ts';
import { LocalStore } from './local-store.ts';

const SightingSchema = v.object({
  /** The run that met the board, for as long as no other run and no replay has. */
  run: v.optional(v.string()),
  /** Odd while its answer is known. Forgetting adds one too, so that the higher count is the later news. */
  shown: WholeNumber,
});

export type Sighting = v.InferOutput<typeof SightingSchema>;

/** The boards that this player has met, by keys that each mode makes from a board's content. */
export class Seen extends LocalStore<Sighting> {
  constructor(space: LocalSpace) {
    super(defineFormat('seen', SightingSchema), space);
  }

  isShown(key: string): boolean {
    return (this.get(key)?.shown ?? 0) % 2 === 1;
  }

  /** Leaves what is known of the answer as it is, unless `shown` says otherwise. */
  meet(key: string, run: string | undefined, shown = this.isShown(key)): void {
    const known = this.get(key) ?? { run, shown: 0 };
    const turned = Number(shown !== this.isShown(key));
    this.put(key, mergeSightings(known, { run, shown: known.shown + turned }));
  }
}

export function mergeSightings(ours: Sighting, theirs: Sighting): Sighting {
  return { run: ours.run === theirs.run ? ours.run : undefined, shown: Math.max(ours.shown, theirs.shown) };
}
