// Where a sprint's positions come from: the player's games while they last, and then the generator.
import { sumBy } from '../../core/math.ts';
import { LEVELS } from '../../core/minesweeper/board.ts';
import { type SprintPosition, drawWeighted } from '../../core/minesweeper/practice/sprint.ts';
import { PATTERN_NAMES, type PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { dice } from '../../core/random.ts';
import { newSeed } from '../../systems/ids.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { LATEST_GAMES, latestBatch } from '../minesweeper/costs.ts';
import type { ScreenContext } from '../services.ts';
import { isPlayedOn, latestGames } from './deck.ts';

/** What a pattern that has cost nothing weighs, in milliseconds. */
const LEAST_WEIGHT = 1000;

export interface SprintQuestion extends SprintPosition {
  readonly own?: boolean;
}

type OwnPosition = SprintPosition & { readonly cost: number };

export async function openSprintDeck(context: ScreenContext, wanted?: PatternName): Promise<SprintDeck> {
  const { services, leaving } = context;
  const summaries = await services.archive.summaries();
  const games = await services.archive.withReplays([
    ...latestGames(services, summaries),
    ...latestBatch(services, summaries).slice(-LATEST_GAMES),
  ]);
  const recordings = games.map(({ recording }) => recording).filter((one) => !isPlayedOn(services, one));
  const own = await orThrow(services.solver.run(leaving, 'sprintPositions', recordings, newSeed()));
  return new SprintDeck(context, own, wanted === 'single' ? undefined : wanted);
}

export class SprintDeck {
  readonly #context: ScreenContext;
  readonly #own: OwnPosition[];
  /** Every other position is of this pattern. */
  readonly #wanted: PatternName | undefined;
  readonly #weights = new Map<PatternName, number>();
  readonly #roll = dice(newSeed(), 0);
  #drawn = 0;

  constructor(context: ScreenContext, own: readonly OwnPosition[], wanted: PatternName | undefined) {
    this.#context = context;
    this.#own = [...own];
    this.#wanted = wanted;
    for (const name of PATTERN_NAMES.filter((one) => one !== 'single')) {
      const cost = sumBy(this.#ownOf(name), ({ cost }) => cost);
      this.#weights.set(name, LEAST_WEIGHT + cost);
    }
  }

  /** Nothing, if the screen is left or the solver fails first. */
  async draw(): Promise<SprintQuestion | undefined> {
    const { services, leaving } = this.#context;
    const inStock = [...this.#weights].filter(([name]) => this.#ownOf(name).length > 0);
    const name =
      (this.#drawn++ % 2 === 0 && this.#wanted) ||
      drawWeighted(inStock.length > 0 ? new Map(inStock) : this.#weights, this.#roll);
    const own = this.#ownOf(name);
    if (own.length > 0) {
      const [position] = this.#own.splice(this.#own.indexOf(own[this.#roll(own.length)]), 1);
      return { ...position, own: true };
    }
    // An Expert board's cells are too small for a finger in a hurry.
    const field = services.page.touch ? LEVELS.intermediate : LEVELS.expert;
    return services.solver.run(leaving, 'generateSprintPosition', field, name, newSeed());
  }

  #ownOf(name: PatternName): OwnPosition[] {
    return this.#own.filter(({ explanation }) => explanation.pattern.name === name);
  }
}
