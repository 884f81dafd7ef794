import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CommanderError } from 'commander';
import { Problem, excerpt, printable } from '../core/problem.ts';
import { type Language, explain, languageOf, setLanguage, t, tOr } from '../systems/language.ts';
import { createProgram } from './program.ts';
import { Failure, type Streams, Terminal } from './terminal.ts';

const TEXT_FILES = ['terminal', 'maze', 'problems', 'file-problems'];

/** Runs one command, and gives its exit status. */
export async function main(args: string[], streams: Streams): Promise<number> {
  // The help is written in the user's language, so that has to be known before the real parse.
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: {
      lang: { type: 'string' },
      port: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { LC_ALL, LC_MESSAGES, LANG } = streams.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  const language = languageOf([String(values.lang), locale]);
  setLanguage(language, readTexts(language));

  try {
    const named = positionals.length > 0 || values.help ? args : ['serve', ...args];
    const words = named[0] === 'help' ? [...named.slice(1), '--help'] : named;
    await createProgram(new Terminal(streams)).parseAsync(words, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    const { message, status } = toFailure(error);
    streams.stderr.write(`mazesweeper: ${printable(message)}\n`);
    return status;
  }
}

function readTexts(language: Language): Record<string, object> {
  const folder = new URL(`../../assets/translations/${language}/`, import.meta.url);
  const read = (name: string): object => JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8'));
  return Object.fromEntries(TEXT_FILES.map((name) => [name, read(name)]));
}

function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof Problem) return new Failure(explain(error));
  if (!(error instanceof CommanderError)) throw error;
  // Commander speaks only English, so its error is told again from its code and the word that it quotes.
  const name = excerpt(/'(.*)'/s.exec(error.message)?.[1] ?? '');
  const meant = /\(Did you mean (?:one of )?(.*)\?\)$/.exec(error.message)?.[1];
  const cause = tOr(`terminal.usage.${error.code.replace('commander.', '')}`, 'terminal.usage.other', {
    name,
  });
  return new Failure(`${cause} ${t(meant ? 'terminal.usage.meant' : 'terminal.usage.seeHelp', { meant })}`);
}
