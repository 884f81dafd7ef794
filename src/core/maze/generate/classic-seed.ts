// Judging a seed takes too long for a key press, so scripts/fair-tables.ts has listed some.
import freeSeeds from '../../../../assets/levels/classic-free-seeds.json' with { type: 'json' };
import seeds from '../../../../assets/levels/classic-seeds.json' with { type: 'json' };

/** Turns any seed into one on which Classic is fair and its preview matters. `free` is Free teleport. */
export function fairClassicSeed(random: number, free = false): number {
  const table = free ? freeSeeds : seeds;
  return table[random % table.length];
}
