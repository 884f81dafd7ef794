import { mineOdds } from '../../src/core/minesweeper/solver/grid-knowledge.ts';
import { area, cellAt } from '../../src/core/grid.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { layNoGuess } from '../../src/core/minesweeper/generate/no-guess.ts';
import { type Position, isRevealed } from '../../src/core/minesweeper/position.ts';
import { bestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { type Batch, batchesOf } from '../threads.ts';
import { type Player, loadRival, wins } from './play.ts';

const { expert } = LEVELS;
const WARM_UP_GAMES = 500;
const GAMES_A_TURN = 50;
const NO_GUESS_TARGETS = [
  { mines: 99, median: 3 },
  { mines: 130, median: 5 },
  { mines: 170, median: 25 },
];

export async function run({ long }: { long: boolean }): Promise<void> {
  const games = long ? 10_000 : 1000;
  const rival = await loadRival();
  const players = rival ? [bestCells, rival] : [bestCells];
  gamesASecond(players, { first: games, games: WARM_UP_GAMES });
  const [own, rivals] = gamesASecond(players, { first: 0, games });

  const guesses: number[] = [];
  const midGame: Position[] = [];
  const watched: Player = (position) => {
    const [best, ms] = timed(() => bestCells(position));
    if (best.risk > 0) guesses.push(ms);
    if (isMidGame(position)) midGame.push(position);
    return best;
  };
  for (let seed = 0; seed < games; seed++) wins(watched, expert, seed);
  const odds = midGame.map((position) => timed(() => mineOdds(position))[1]);

  const rows: Record<string, object> = {
    'Expert games a second': { measured: own, target: rivals ?? 55, samples: games },
    'one guess, 99th percentile (ms)': row(guesses, 0.99, 50),
    'one guess, worst (ms)': row(guesses, 1, 250),
    'mid-game odds, median (ms)': row(odds, 0.5, 0.2),
    'mid-game odds, 99th percentile (ms)': row(odds, 0.99, 1),
  };
  for (const { mines, median } of NO_GUESS_TARGETS) {
    const times = Array.from({ length: games / 2 }, (_, seed) => timeNoGuess(mines, seed));
    rows[`no-guess 16×30/${mines}, median (ms)`] = row(times, 0.5, median);
    rows[`no-guess 16×30/${mines}, worst (ms)`] = row(times, 1, 1000);
  }
  console.log('Speed on one core');
  console.table(rows);
}

/** The players take turns, so that a busy moment of the machine falls on all alike. */
function gamesASecond(players: readonly Player[], all: Batch): number[] {
  const spent = players.map(() => 0);
  for (const { first, games } of batchesOf(all, GAMES_A_TURN)) {
    players.forEach((player, index) => {
      spent[index] += timed(() => {
        for (let seed = first; seed < first + games; seed++) wins(player, expert, seed);
      })[1];
    });
  }
  return spent.map((ms) => Math.round((1000 * all.games) / ms));
}

/** Between a quarter and three quarters of the safe cells are revealed. */
function isMidGame({ faces }: Position): boolean {
  const done = faces.filter(isRevealed).length / (area(expert) - expert.mines);
  return done >= 0.25 && done <= 0.75;
}

function timeNoGuess(mines: number, seed: number): number {
  const [board, ms] = timed(() => layNoGuess({ ...expert, mines }, cellAt(expert, [8, 15]), seed));
  if (!board) throw new Error(`No board with ${mines} mines for seed ${seed}.`);
  return ms;
}

function timed<T>(task: () => T): [result: T, ms: number] {
  const start = performance.now();
  return [task(), performance.now() - start];
}

export function row(times: readonly number[], quantile: number, target: number): object {
  const time = times.toSorted((a, b) => a - b)[Math.ceil(quantile * times.length) - 1];
  return { measured: Number(time.toPrecision(3)), target, samples: times.length };
}
