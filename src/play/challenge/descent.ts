import type { Result } from '../../core/challenge/challenge.ts';
import { type Door, doorsOf } from '../../core/descent/course.ts';
import { DESCENT_RULES, type DescentSetup, type DescentView } from '../../core/descent/rules.ts';
import { playThrough } from '../../core/formats/recording.ts';
import { range, sumBy } from '../../core/math.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { descentKeys, readDescentEntry } from '../descent/entry.ts';
import type { Contest } from './contest.ts';

/** A pace has these for each floor that was entered. */
export interface FloorPace {
  readonly door: number;
  readonly gems: number;
  readonly steps: number;
}

export const DESCENT_CONTEST: Contest<DescentSetup> = {
  rules: ['descent/2'],
  slow: true,
  open: readDescentEntry,
  addressOf: ({ address }) => address,
  keysOf: descentKeys,
  // The seed gives the floors, so a door is just its number.
  movesOf: ({ moves }) => ({ moves: moves.map((move) => /^door:(\d)/.exec(move)?.[1] ?? move) }),
  async expand(setup, games, { services, leaving }) {
    const doors = doorsOf(setup);
    const walks = games.map(({ moves }) => {
      let floor = 1;
      return moves.map((move) => (/^\d$/.test(move) && doors[floor++]?.[Number(move)]) || move);
    });
    const opened = new Map<Door | string, string>();
    for (const door of new Set(walks.flat()))
      if (typeof door !== 'string')
        opened.set(
          door,
          DESCENT_RULES.writeMove(await orThrow(services.solver.run(leaving, 'remakeFloor', door))),
        );
    return walks.map((walk) => ({
      rules: DESCENT_RULES.id,
      setup: DESCENT_RULES.writeSetup(setup),
      moves: walk.map((move) => opened.get(move) ?? (move as string)),
      times: [],
    }));
  },
  resultOf(played) {
    const { game } = playThrough(DESCENT_RULES, played).history;
    if (game.status === 'playing') return undefined;
    const view = game.view();
    const { cleared, gems } = view;
    const floors = pacesOf(view);
    return {
      won: game.status === 'won',
      cleared,
      gems,
      steps: sumBy(floors, (floor) => floor.steps),
      pace: floors.flatMap((floor) => [floor.door, floor.gems, floor.steps]),
    };
  },
  describe: ({ won, cleared = 0, gems = 0, steps = 0 }) =>
    [
      !won && t('challenge.floors', { count: cleared }),
      t('challenge.gems', { count: gems }),
      t('stats.steps', { count: steps }),
    ]
      .filter(Boolean)
      .join(', '),
};

export function pacesOf({ floors }: DescentView): FloorPace[] {
  return floors.map(({ door, found, bonus, hints, steps }) => ({ door, gems: found + bonus - hints, steps }));
}

export function floorsOf({ pace }: Result): FloorPace[] {
  return range(Math.floor(pace.length / 3)).map((floor) => {
    const [door, gems, steps] = pace.slice(3 * floor);
    return { door, gems, steps };
  });
}
