// How long a challenge's link grows with eight players, and whose moves it keeps.
import { type Finisher, MAX_PLAYERS } from '../src/core/challenge/challenge.ts';
import { readChallenge, writeChallenge } from '../src/core/challenge/link.ts';
import { type Course, type Depth, doorsOf } from '../src/core/descent/course.ts';
import { openDoor } from '../src/core/descent/floor.ts';
import { DESCENT_RULES } from '../src/core/descent/rules.ts';
import { area, distance, neighbours, pointOf } from '../src/core/grid.ts';
import { LEVELS, type LevelName, layMines } from '../src/core/minesweeper/board.ts';
import { type MinesMove, writeMove } from '../src/core/minesweeper/moves.ts';
import { Face, isRevealed } from '../src/core/minesweeper/position.ts';
import { MinesGame } from '../src/core/minesweeper/rules.ts';
import { writeSetup } from '../src/core/minesweeper/setup.ts';
import { dice } from '../src/core/random.ts';
import { range } from '../src/core/math.ts';
import { wasRefused } from '../src/core/rules.ts';
import type { Contest, Played } from '../src/play/challenge/contest.ts';
import { DESCENT_CONTEST } from '../src/play/challenge/descent.ts';
import { MINES_CONTEST } from '../src/play/challenge/mines.ts';
import { playRun } from '../tests/core/descent/bots.ts';

const NAMES = ['Ada', 'Çağrı', 'Bartholomew', '美咲', 'Zeynep', 'محمد', 'Sam 🦊', 'Наташа'];
const SITE = 'https://example.org/games/mazesweeper/#/challenge?data=';

/** A chat's 2,000 characters, less 150 for the lines above the link. */
const ROOM = 1850 - SITE.length;

export function run({ long }: { long: boolean }): void {
  const seeds = range(long ? 20 : 5).map((index) => 1_234_567_890 + index);
  const mines = (level: LevelName): Row =>
    measure(seeds, MINES_CONTEST, (seed) => ({
      address: `#/mines?level=${level}&seed=${seed}&start=4,4`,
      games: range(MAX_PLAYERS).map((player) => sweep(level, seed, player)),
    }));
  const descent = (depth: Depth): Row =>
    measure(seeds.slice(1, long ? 6 : 3), DESCENT_CONTEST, (seed) => ({
      address: `#/descent?seed=${seed}&depth=${depth}`,
      games: descend({ seed, depth, daily: false }),
    }));
  console.log(`\nCharacters of a link, at their most (target: 2,000 with its lines)`);
  console.table({
    Beginner: mines('beginner'),
    Intermediate: mines('intermediate'),
    Expert: mines('expert'),
    'Gentle Descent': descent('gentle'),
    'Deep Descent': descent('deep'),
  });
}

type Row = Record<string, number>;

function measure(
  seeds: number[],
  contest: Contest<unknown>,
  play: (seed: number) => { address: string; games: Played[] },
): Row {
  const rows = seeds.map((seed) => {
    const { address, games } = play(seed);
    const players = games.map((played, index): Finisher => {
      const game = contest.movesOf(played);
      const result = contest.resultOf({ ...played, times: game.times ?? [] })!;
      const player = dice(seed, index)(2 ** 31);
      return {
        player,
        name: NAMES[index],
        turn: MAX_PLAYERS - index,
        helped: false,
        firstTry: true,
        result,
        game,
      };
    });
    const [one, all] = [1, MAX_PLAYERS].map((count) =>
      writeChallenge(
        { address, board: seed % 2 ** 24, players: players.slice(0, count) },
        ROOM,
        contest.slow,
      ),
    );
    return {
      moves: games.reduce((sum, { moves }) => sum + moves.length, 0) / games.length,
      one: SITE.length + one.length,
      all: SITE.length + all.length,
      kept: readChallenge(all).players.filter((claim) => claim.game).length,
    };
  });
  return {
    'mean moves': Math.round(rows.reduce((sum, { moves }) => sum + moves, 0) / rows.length),
    'one player': Math.max(...rows.map(({ one }) => one)),
    'eight players': Math.max(...rows.map(({ all }) => all)),
    'fewest with moves': Math.min(...rows.map(({ kept }) => kept)),
  };
}

/** A win by a player who knows the mines, works on near the last click, flags every mine, and chords where that works. */
function sweep(level: LevelName, seed: number, player: number): Played {
  const field = LEVELS[level];
  const start = 4 * field.cols + 4;
  const setup = { ...field, ...layMines(field, start, seed), start };
  const game = new MinesGame(setup);
  const roll = dice(seed, player);
  const played = { moves: [] as string[], times: [] as number[] };
  const click = (kind: MinesMove['kind'], cell: number): boolean => {
    const move = { kind, at: pointOf(field, cell) };
    if (wasRefused(game.play(move))) return false;
    const pause = 150 + roll(700) + (roll(8) === 0 ? roll(5000) : 0);
    played.times.push(played.moves.length === 0 ? 0 : played.times.at(-1)! + pause);
    played.moves.push(writeMove(move));
    return true;
  };
  const numbersBy = (cell: number): number[] =>
    neighbours(field, cell).filter((next) => isRevealed(game.faceAt(next)));
  click('reveal', start);
  for (let last = start; game.status === 'playing';) {
    const covered = range(area(field)).filter((cell) => game.faceAt(cell) === Face.covered);
    const costs = covered.map(
      (cell) => distance(field, last, cell) + roll(5) + (numbersBy(cell).length ? 0 : 99),
    );
    last = covered[costs.indexOf(Math.min(...costs))];
    if (setup.mineCells.includes(last)) click('flag', last);
    else if (!numbersBy(last).some((number) => click('chord', number))) click('reveal', last);
  }
  return { rules: 'mines/1', setup: writeSetup(setup), ...played };
}

/** Whole runs by the bot that reads everything and takes every gem, each through its own choice of doors. */
function descend(course: Course): Played[] {
  const floors = doorsOf(course).map((doors) => doors.map(openDoor));
  const setup = DESCENT_RULES.writeSetup({ ...course, first: floors[0][0] });
  return range(MAX_PLAYERS).map((player) => {
    const roll = dice(course.seed, player);
    const { moves } = playRun(
      course,
      'hard',
      ({ floor }) => floors[floor - 1][roll(floors[floor - 1].length)],
    );
    return { rules: DESCENT_RULES.id, setup, moves: moves.map(DESCENT_RULES.writeMove), times: [] };
  });
}
