// The commands and their options. Each command's code is loaded only when it runs.
import { Command, Option } from 'commander';
import { DEPTHS } from '../core/descent/course.ts';
import { TWISTS, type Twist } from '../core/maze/cave/twists.ts';
import { parseTeleport } from '../core/maze/level.ts';
import { parseChoice, parseWholeNumber } from '../core/parse.ts';
import { parseSeed } from '../core/random.ts';
import { parseDay } from '../core/date.ts';
import { localDay } from '../systems/clock.ts';
import { LANGUAGES, t } from '../systems/language.ts';
import type { KeysUnder, TextKey } from '../systems/text-keys.ts';
import { VERSION } from './installation.ts';
import { CONVERSIONS, DEFAULT_PORT, parseBetween, parseSeconds } from './options.ts';
import { Failure, type Terminal } from './terminal.ts';

export function createProgram(terminal: Terminal): Command {
  const program = new Command('mazesweeper')
    .description(t('terminal.help.about'))
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.streams.stdout.write(text),
      writeErr: () => {},
      getOutHasColors: () => terminal.hasColour,
    })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => terminal.paint(['bold'], helpFor('titles', title.replace(/\W/g, ''))),
      styleOptionText: (text) => text.replace('[options]', t('terminal.help.options')),
      styleSubcommandText: (text) => text.replace('[command]', t('terminal.help.command')),
      styleArgumentText: (text) => text.replace('[command]', t('terminal.help.command')),
    })
    .helpOption('-h, --help', t('terminal.help.option.help'))
    .helpCommand(false)
    .version(VERSION, '-V, --version', t('terminal.help.option.version'))
    .addOption(choice('--lang', LANGUAGES))
    .addOption(option('--json'))
    .addHelpText('after', `\n${t('terminal.help.footer')}`);

  addGames(program, terminal);
  addMazeTools(program, terminal);
  addGenerators(program, terminal);
  addMinesweeperTools(program, terminal);
  return program;
}

function addGames(program: Command, terminal: Terminal): void {
  command(program, 'serve')
    .addOption(option('--port <N>', (text) => parseBetween('--port', text, 0, 65535), { port: DEFAULT_PORT }))
    .action(async (_, self: Command) => {
      await (await import('./serve.ts')).serve(terminal, self.optsWithGlobals());
    });
  command(program, 'maze', '[LEVEL]')
    .addOption(seed('gameSeed'))
    .addOption(teleport())
    .hook('preAction', refuseJson)
    .action(async (file, options) => (await import('./maze-game.ts')).playMaze(terminal, file, options));
  command(program, 'mines', '[BOARD]')
    .addOption(whole('--rows <R>'))
    .addOption(whole('--cols <C>'))
    .addOption(seed('boardSeed'))
    .hook('preAction', refuseJson)
    .action(async (file, options) => (await import('./mines-game.ts')).playMines(terminal, file, options));
}

function addMazeTools(program: Command, terminal: Terminal): void {
  command(program, 'run', '<LEVEL>')
    .addOption(option('--moves <MOVES>').makeOptionMandatory())
    .addOption(seed('levelSeed'))
    .addOption(teleport())
    .action(async (file, _, self: Command) =>
      (await import('./routes.ts')).run(terminal, file, self.optsWithGlobals()),
    );
  command(program, 'par', '<LEVEL>')
    .addOption(option('--seconds <S>', parseSeconds))
    .addOption(seed('levelSeed'))
    .addOption(teleport())
    .action(async (file, _, self: Command) =>
      (await import('./routes.ts')).par(terminal, file, self.optsWithGlobals()),
    );
}

function addGenerators(program: Command, terminal: Terminal): void {
  const generate = command(program, 'generate').helpCommand(false);
  const generator = (name: KeysUnder<'terminal.help.generate'>): Command =>
    generate
      .command(name)
      .description(t(`terminal.help.generate.${name}`))
      .addOption(whole('--rows <R>').makeOptionMandatory())
      .addOption(whole('--cols <C>').makeOptionMandatory())
      .addOption(seed('seed').makeOptionMandatory());
  const maze: Command = generator('maze')
    .addOption(option('--difficulty <easy|normal|hard>'))
    .addOption(option('--hidden'))
    .addOption(option('--buried'))
    .addOption(option('--twists <lanterns,veins,wheels>', parseTwists).conflicts(['pocket', 'day']))
    .addOption(option('--pocket').conflicts(['rows', 'cols', 'hidden', 'buried', 'day']))
    .addOption(
      option('--day <DATE>', (text) => parseDay(text, localDay(new Date()))).conflicts([
        'rows',
        'cols',
        'seed',
        'difficulty',
        'hidden',
        'buried',
      ]),
    )
    .on('option:pocket', () =>
      maze.options.forEach((other) => other.name() !== 'seed' && other.makeOptionMandatory(false)),
    )
    .on('option:day', () => maze.options.forEach((other) => other.makeOptionMandatory(false)))
    .action(async (_, self: Command) =>
      (await import('./generate.ts')).printMaze(terminal, self.optsWithGlobals()),
    );
  const runSeed = seed('seed').makeOptionMandatory();
  generate
    .command('descent')
    .description(t('terminal.help.generate.descent'))
    .addOption(runSeed)
    .addOption(choice('--depth', DEPTHS))
    .addOption(
      new Option('--day <DATE>', t('terminal.help.option.descentDay'))
        .argParser((text) => parseDay(text, localDay(new Date())))
        .conflicts(['seed', 'depth']),
    )
    .on('option:day', () => runSeed.makeOptionMandatory(false))
    .action(async (_, self: Command) =>
      (await import('./descent.ts')).printDescent(terminal, self.optsWithGlobals()),
    );
  generator('mines')
    .addOption(whole('--mines <M>').makeOptionMandatory())
    .addOption(option('--start <ROW,COL>').makeOptionMandatory())
    .addOption(option('--no-guess'))
    .addOption(new Option('--difficulty <easy|normal|hard>', t('terminal.help.option.grade')))
    .addOption(option('--count <K>', (text) => parseBetween('--count', text, 1, 1_000_000)))
    .action(async (_, self: Command) =>
      (await import('./generate.ts')).printBoards(terminal, self.optsWithGlobals()),
    );
}

function addMinesweeperTools(program: Command, terminal: Terminal): void {
  command(program, 'solve', '<POSITION>').action(async (file, _, self: Command) =>
    (await import('./solve.ts')).solve(terminal, file, self.optsWithGlobals()),
  );
  command(program, 'inspect', '<FILE>').action(async (file, _, self: Command) =>
    (await import('./inspect.ts')).inspect(terminal, file, self.optsWithGlobals()),
  );
  command(program, 'convert', '<FILE>')
    .addOption(choice('--to', CONVERSIONS).makeOptionMandatory())
    .hook('preAction', refuseJson)
    .action(async (file, options) => (await import('./convert.ts')).convert(terminal, file, options));
}

function command(parent: Command, name: KeysUnder<'terminal.help.commands'>, file?: string): Command {
  const added = parent.command(name).description(t(`terminal.help.commands.${name}`));
  return file ? added.argument(file, helpFor('file', file.slice(1, -1))) : added;
}

/** An option whose help is the text of its name. */
function option(flags: string, parse?: (text: string) => unknown, values = {}): Option {
  const made = new Option(flags);
  made.description = helpFor('option', made.name(), values);
  return parse ? made.argParser(parse) : made;
}

/** For the words that Commander gives, which have no types. A test reads every page of the help. */
function helpFor(kind: 'titles' | 'file' | 'option', word: string, values = {}): string {
  return t(`terminal.help.${kind}.${word}` as TextKey, values);
}

function choice(flag: string, known: readonly string[]): Option {
  return option(`${flag} <${known.join('|')}>`, (text) => parseChoice(flag, text, known));
}

function whole(flags: string): Option {
  return option(flags, (text) => parseWholeNumber(flags.split(' ')[0], text));
}

function seed(help: KeysUnder<'terminal.help.option'>): Option {
  return new Option('--seed <N>', t(`terminal.help.option.${help}`)).argParser(parseSeed);
}

function parseTwists(text: string): Twist[] {
  const named = text.split(',').map((name) => parseChoice('--twists', name, TWISTS));
  return TWISTS.filter((twist) => named.includes(twist));
}

function teleport(): Option {
  return option('--teleport <RANGE|anywhere>', parseTeleport);
}

function refuseJson(self: Command): void {
  if (self.optsWithGlobals().json) throw new Failure(t('terminal.usage.noJson', { name: self.name() }));
}
