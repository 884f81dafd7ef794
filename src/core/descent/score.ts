// A result as one number, which is higher for more floors, then for more gems, then for fewer steps.

export interface RunFigures {
  /** How many floors the run has. */
  readonly length: number;
  readonly cleared: number;
  readonly gems: number;
  /** `descent/1` did not count them. */
  readonly steps?: number;
}

/** A score's digits are `LCGGGSSSSS`: length, floors cleared, gems above the most that can be owed, and steps to spare. */
const PLACE = { length: 1e9, cleared: 1e8, gems: 1e5 };
const MAX_DEBT = 500;
const MAX_STEPS = PLACE.gems - 1;
/** Those of `descent/1` are `CGG`, of eight floors. */
const OLD = { cleared: 100, length: 8 };

export function writeScore({ length, cleared, gems, steps }: RunFigures): number {
  if (steps === undefined) return OLD.cleared * cleared + gems;
  return (
    PLACE.length * length +
    PLACE.cleared * cleared +
    PLACE.gems * Math.max(gems + MAX_DEBT, 0) +
    Math.max(MAX_STEPS - steps, 0)
  );
}

export function readScore(score: number): RunFigures {
  if (score < PLACE.length)
    return { length: OLD.length, cleared: Math.floor(score / OLD.cleared), gems: score % OLD.cleared };
  return {
    length: Math.floor(score / PLACE.length),
    cleared: Math.floor((score % PLACE.length) / PLACE.cleared),
    gems: Math.floor((score % PLACE.cleared) / PLACE.gems) - MAX_DEBT,
    steps: MAX_STEPS - (score % PLACE.gems),
  };
}
