// `run` and `par`: the maze without a player.
import { type LevelRules, withRules } from '../core/maze/level-rules.ts';
import { parseMoves } from '../core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../core/maze/rules.ts';
import { wasRefused } from '../core/rules.ts';
import { parOf, stateOf } from '../library/maze.ts';
import { t } from '../systems/language.ts';
import { about, readLevel } from './input.ts';
import { drawMaze } from './maze-screen.ts';
import { Failure, type Terminal } from './terminal.ts';

interface LevelOptions {
  readonly seed?: number;
  readonly teleport?: LevelRules['teleport'];
  readonly json?: boolean;
}

export async function run(
  terminal: Terminal,
  file: string,
  options: LevelOptions & { moves: string },
): Promise<void> {
  const moves = parseMoves(options.moves);
  const game = new MazeGame(await readSetup(terminal, file, options));
  const refused = moves.filter((move) => wasRefused(game.play(move))).length;
  const view = game.view(true);
  if (options.json) return terminal.printJson(stateOf(view, refused));
  terminal.print(
    ...drawMaze(terminal, view),
    t('terminal.run.counts', { shuffles: view.shuffles, refused }),
    view.status === 'won' ? t('maze.won', { count: view.steps }) : t('terminal.run.playing'),
  );
}

export async function par(
  terminal: Terminal,
  file: string,
  options: LevelOptions & { seconds?: number },
): Promise<void> {
  const setup = await readSetup(terminal, file, options);
  const found = about(file, () => parOf(setup, options.seconds));
  if (!found) throw new Failure(t('terminal.par.noRoute'), 1);
  if (options.json) return terminal.printJson(found);
  terminal.print(
    t(found.proven ? 'terminal.par.proven' : 'terminal.par.unproven', { count: found.par, seed: setup.seed }),
    found.moves.join(' '),
  );
}

async function readSetup(
  terminal: Terminal,
  file: string,
  { seed, teleport }: LevelOptions,
): Promise<MazeSetup> {
  const level = await readLevel(terminal, file);
  return {
    level: withRules(level, { teleport: teleport ?? level.rules.teleport }),
    seed: seed ?? level.seed ?? 0,
  };
}
