import type { Point } from '../core/grid.ts';
import { twistsOf } from '../core/maze/cave/twists.ts';
import { CLASSIC, fairClassicSeed } from '../core/maze/classic.ts';
import { type LevelRules, withRules } from '../core/maze/level-rules.ts';
import { isBonus } from '../core/maze/level.ts';
import { type MazeMove, parseMoves } from '../core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../core/maze/rules.ts';
import { Problem, excerpt } from '../core/problem.ts';
import { wasRefused } from '../core/rules.ts';
import { randomSeed } from '../library/arguments.ts';
import { describeChoice, describeMove } from '../play/walk/narration.ts';
import { t } from '../systems/language.ts';
import { readLevel } from './input.ts';
import { drawMaze, drawOpenMoves } from './maze-screen.ts';
import { type Prompt, converse } from './prompt.ts';
import type { Terminal } from './terminal.ts';

export async function playMaze(
  terminal: Terminal,
  file: string | undefined,
  { seed, teleport }: { seed?: number; teleport?: LevelRules['teleport'] },
): Promise<void> {
  const read = file === undefined ? CLASSIC : await readLevel(terminal, file);
  const level = withRules(read, { teleport: teleport ?? read.rules.teleport });
  const isFree = level.rules.teleport === 'anywhere';
  const hasFairSeeds = read === CLASSIC && (isFree || level.rules.teleport === CLASSIC.rules.teleport);
  const drawn = hasFairSeeds ? fairClassicSeed(randomSeed(), isFree) : randomSeed();
  const setup = { level, seed: seed ?? level.seed ?? drawn };
  const name = read === CLASSIC ? t('terminal.maze.classic') : (level.name ?? t('terminal.maze.unnamed'));
  terminal.print(
    `${terminal.paint(['bold'], name)}, ${t('terminal.seed', { seed: setup.seed })}`,
    t('terminal.maze.rules'),
    t(level.rules.covered ? 'terminal.maze.buriedRules' : 'terminal.maze.shuffleRules'),
    ...(level.rules.mines === 'hidden' ? [t('terminal.maze.hiddenRules')] : []),
    ...(level.signs.includes('G') ? [t('terminal.maze.caveRules.gems')] : []),
    ...twistsOf(level).map((twist) => t(`terminal.maze.caveRules.${twist}`)),
    t('terminal.maze.keys'),
  );
  await converse(terminal, (prompt) => new MazeTalk(terminal, prompt, setup).play());
}

/** A game of the maze as questions and answers. */
class MazeTalk {
  readonly #terminal: Terminal;
  readonly #prompt: Prompt;
  readonly #game: MazeGame;

  constructor(terminal: Terminal, prompt: Prompt, setup: MazeSetup) {
    this.#terminal = terminal;
    this.#prompt = prompt;
    this.#game = new MazeGame(setup);
  }

  async play(): Promise<void> {
    this.#show([]);
    while (this.#game.status === 'playing') {
      const answer = await this.#prompt.line(t('terminal.maze.askMove'));
      await (answer.startsWith('+') ? this.#useBonus(answer.slice(1).trim()) : this.#walk(answer));
    }
  }

  async #walk(answer: string): Promise<void> {
    const moves = readMoves(answer);
    if (moves.length === 0) {
      return this.#terminal.print(
        `${t('terminal.maze.notAMove', { text: excerpt(answer) })} ${t('terminal.maze.keys')}`,
      );
    }
    const told: string[] = [];
    for (const move of moves) if (this.#game.status === 'playing') told.push((await this.#make(move)).told);
    this.#show(told);
  }

  async #useBonus(typed: string): Promise<void> {
    const answer = typed || (await this.#prompt.line(t('terminal.maze.askBonus')));
    const [, letter = '', rest] = /^(\p{L})(?!\p{L})(.*)$/u.exec(answer) ?? [];
    const bonus = letter.toUpperCase();
    if (!isBonus(bonus)) return this.#terminal.print(t('terminal.maze.notABonus', { text: excerpt(answer) }));
    const remark = describeChoice(bonus, this.#game.view());
    if (remark) return this.#terminal.print(remark);
    if (bonus === 'T') return this.#teleport(rest.trim());
    this.#show([(await this.#make({ kind: 'h' })).told]);
  }

  async #teleport(typed: string): Promise<void> {
    for (let to = await this.#aim(typed); to; to = await this.#aim()) {
      const { told, refused } = await this.#make({ kind: 'teleport', to });
      if (!refused) return this.#show([told]);
      this.#terminal.print(told);
    }
    this.#terminal.print(t('terminal.maze.cancelled'));
  }

  #aim(typed?: string): Promise<Point | undefined> {
    const { teleport } = this.#game.view().rules;
    const question = t(teleport === 'anywhere' ? 'terminal.maze.askTarget' : 'terminal.maze.askNearTarget', {
      range: teleport,
    });
    return this.#prompt.pair([question, t('terminal.askCol')], typed);
  }

  async #make(move: MazeMove): Promise<{ told: string; refused: boolean }> {
    const events = this.#game.play(move);
    if (events.some(({ kind }) => kind === 'defused')) {
      while ((await this.#prompt.line(t('terminal.maze.askF'))) !== 'f');
    }
    return { told: describeMove(events, this.#game.view()), refused: wasRefused(events) };
  }

  /** What the moves did goes below the board, where the eye rests. */
  #show(told: string[]): void {
    const terminal = this.#terminal;
    const view = this.#game.view();
    const isOver = view.status !== 'playing';
    terminal.print(
      '',
      ...drawMaze(terminal, isOver && view.rules.covered ? this.#game.view(true) : view),
      ...(isOver ? [] : [drawOpenMoves(terminal, view)]),
      ...told.filter(Boolean).map((text) => terminal.paint(isOver ? ['bold', 'green'] : ['cyan'], text)),
    );
  }
}

/** None if the line is anything but moves. */
function readMoves(answer: string): MazeMove[] {
  try {
    return parseMoves(answer);
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}
