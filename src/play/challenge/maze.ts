import { type ReadonlySignal, computed } from '@preact/signals-core';
import type { Finisher } from '../../core/challenge/challenge.ts';
import { playThrough } from '../../core/formats/recording.ts';
import type { Cell } from '../../core/grid.ts';
import { countGambles } from '../../core/maze/buried/gamble.ts';
import { parseMove } from '../../core/maze/moves.ts';
import { MAZE_RULES, MazeGame, type MazeSetup, rulesOf } from '../../core/maze/rules.ts';
import { t } from '../../systems/language.ts';
import { levelAddress, mazeKeys, readMazeEntry } from '../maze/entry.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { showAnswer } from '../session/credit.ts';
import type { Contest } from './contest.ts';
import { Race } from './race.ts';

export const MAZE_CONTEST: Contest<MazeSetup> = {
  rules: ['maze/1', 'buried/1', 'buried/2'],
  open: readMazeEntry,
  addressOf: ({ address, label, setup }) =>
    label.kind === 'test' ? levelAddress(setup.level, setup.seed) : address,
  keysOf: mazeKeys,
  movesOf: ({ moves }) => ({ moves }),
  expand(setup, games) {
    const rules = rulesOf(setup.level);
    return games.map(({ moves }) => ({ rules: rules.id, setup: rules.writeSetup(setup), moves, times: [] }));
  },
  resultOf(played) {
    const { setup, history } = playThrough(MAZE_RULES, played);
    const { status, steps, cave } = history.game.view();
    if (status !== 'won') return undefined;
    const moves = history.played.map(({ move }) => move);
    return {
      won: true,
      ...(cave && { gems: cave.gems, gambles: countGambles(setup, moves) }),
      steps,
      pace: [],
    };
  },
  describe: ({ gems, gambles, steps = 0 }) =>
    [
      gems !== undefined && t('challenge.gems', { count: gems }),
      gambles !== undefined && t('challenge.gambles', { count: gambles }),
      t('stats.steps', { count: steps }),
    ]
      .filter(Boolean)
      .join(', '),
};

/** Where a mole stood, and its count of steps there. */
export interface Footprint {
  readonly cell: Cell;
  readonly steps: number;
}

export interface Ghost {
  readonly rival: Finisher;
  readonly footprints: readonly Footprint[];
}

/** At the start, and after each move. */
export function footprintsOf(setup: MazeSetup, moves: readonly string[]): Footprint[] {
  const game = new MazeGame(setup);
  const here = (): Footprint => ({ cell: game.position, steps: game.steps });
  return [here(), ...moves.map((move) => (game.play(parseMove(move)), here()))];
}

/** The best friend whose moves are known walks along on later tries, step for step, once the player has finished. */
export function watchGhost(race: Race<MazeSetup>, context: ScreenContext): ReadonlySignal<Ghost | undefined> {
  const ghost = computed(() => {
    const { own, setup, friends } = race.group;
    const rival = own && friends.find(({ game }) => game);
    return rival && { rival, footprints: footprintsOf(setup, rival.game!.moves) };
  });
  effectUntilLeft(context, () => {
    const { keys, forgiving } = race.match.board;
    if (ghost.value && !forgiving) showAnswer(context.services.seen, keys);
  });
  return ghost;
}

/** Where a ghost is when the player has taken `steps`. A blast holds it up, and an H lets it run ahead. */
export function ghostAt(footprints: readonly Footprint[], steps: number): Cell {
  return (steps === 0 ? footprints[0] : footprints.findLast((print) => print.steps <= steps)!).cell;
}

/** The last footprint that two games share, unless they are the same all the way. */
export function forkOf(ours: readonly Footprint[], theirs: readonly Footprint[]): Footprint | undefined {
  const apart = ours.findIndex(
    ({ cell, steps }, index) => cell !== theirs[index]?.cell || steps !== theirs[index].steps,
  );
  return ours[apart - 1];
}
