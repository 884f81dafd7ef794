// The games' questions. They read whole lines, so a pipe plays as a keyboard does.
import { openSync } from 'node:fs';
import { type Interface, createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { ReadStream } from 'node:tty';
import type { Point } from '../core/grid.ts';
import { excerpt } from '../core/problem.ts';
import { t } from '../systems/language.ts';
import type { Streams, Terminal } from './terminal.ts';

const EXIT = /^(exit|quit|çik|çikiş)$/;
const CANCEL = /^(c|cancel|iptal)$/;
const KEYBOARD = '/dev/tty';

/** Thrown through a game, from whatever prompt it is at, when the player leaves or the input ends. */
class Leaving extends Error {}

/** Runs a game that asks questions, until it returns or the player leaves. */
export async function converse(terminal: Terminal, game: (prompt: Prompt) => Promise<void>): Promise<void> {
  const input = playerInput(terminal.streams);
  const { stdout } = terminal.streams;
  const isKeyboard = Boolean(input.isTTY && stdout.isTTY);
  const reader = createInterface({ input, output: isKeyboard ? stdout : undefined, terminal: isKeyboard });
  try {
    await game(new Prompt(terminal, reader));
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
  } finally {
    reader.close();
    input.destroy();
  }
}

/** When the level came down a pipe, as in `generate maze … | mazesweeper maze -`, the moves come from the keyboard. */
function playerInput({ stdin, stdout }: Streams): Streams['stdin'] {
  if (!stdin.readableEnded) return stdin;
  try {
    if (stdout.isTTY) return new ReadStream(openSync(KEYBOARD, 'r'));
  } catch {
    // With no keyboard to be had, the input has simply ended.
  }
  return Readable.from([]);
}

export class Prompt {
  readonly #terminal: Terminal;
  readonly #reader: Interface;
  readonly #lines: AsyncIterator<string>;
  #isClosed = false;

  constructor(terminal: Terminal, reader: Interface) {
    this.#terminal = terminal;
    this.#reader = reader.once('close', () => (this.#isClosed = true));
    this.#lines = reader[Symbol.asyncIterator]();
  }

  /** The next line that is not blank, trimmed and in lower case. */
  async line(question: string): Promise<string> {
    for (;;) {
      if (this.#reader.terminal && !this.#isClosed) {
        this.#reader.setPrompt(`${this.#terminal.paint(['bold'], question)} `);
        this.#reader.prompt();
      } else {
        this.#terminal.print(question);
      }
      const { done, value } = await this.#lines.next();
      if (done && this.#reader.terminal) this.#terminal.print('');
      // A Turkish keyboard has two more ways to type an i.
      const answer = done
        ? 'exit'
        : value
            .trim()
            .toLowerCase()
            .replace(/i\u0307|ı/g, 'i');
      if (EXIT.test(answer)) throw new Leaving();
      if (answer !== '') return answer;
    }
  }

  /** Two numbers, on one line or on two, or nothing if the player cancels. `typed` is a first answer given early. */
  async pair(questions: [string, string], typed = ''): Promise<Point | undefined> {
    const numbers: number[] = [];
    for (let answer = typed; numbers.length < 2; answer = '') {
      answer ||= await this.line(questions[numbers.length]);
      if (CANCEL.test(answer)) return undefined;
      const words = answer.split(/[\s,;()]+|(?<=\d\s?)[x×](?=\s?\d)/).filter(Boolean);
      const stranger = words.find((word) => !/^[+-]?\d+$/.test(word));
      if (stranger) this.#terminal.print(t('terminal.notANumber', { text: excerpt(stranger) }));
      else if (numbers.length + words.length > 2) this.#terminal.print(t('terminal.tooManyNumbers'));
      else numbers.push(...words.map(Number));
    }
    return [numbers[0], numbers[1]];
  }
}
