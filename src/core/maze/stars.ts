export interface Award {
  readonly stars: 1 | 2 | 3;
  readonly medal: boolean;
}

/** The most steps that earn two stars, and three. With `strict`, as in the campaign, three need par. */
export function starLimits(par: number, strict: boolean): { two: number; three: number } {
  // In whole percents, since 1.1 × 50 is a little over 55 in floating point and would round up to 56.
  const within = (percent: number): number => Math.ceil((par * percent) / 100);
  return { two: within(135), three: strict ? par : within(110) };
}

export function award(steps: number, par: number, strict: boolean): Award {
  const { two, three } = starLimits(par, strict);
  return { stars: steps <= three ? 3 : steps <= two ? 2 : 1, medal: steps <= par };
}

/** A cave's stars: one for finishing, one for every gem, and one for no gamble. */
export function caveAward({
  gems,
  taken,
  gambles,
}: {
  gems: number;
  taken: number;
  gambles?: number;
}): Award {
  return { stars: (1 + Number(taken === gems) + Number(gambles === 0)) as Award['stars'], medal: false };
}
