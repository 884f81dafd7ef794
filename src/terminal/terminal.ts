import type { Readable, Writable } from 'node:stream';
import { styleText } from 'node:util';

/** What the command needs of its process. */
export interface Streams {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Writable & { isTTY?: boolean; columns?: number };
  readonly stderr: Writable;
  readonly env: Readonly<Record<string, string | undefined>>;
}

export type Style = Extract<Parameters<typeof styleText>[0], unknown[]>;

/** Ends the command with one line on standard error. */
export class Failure extends Error {
  /** 2 for bad input, 1 for a search that ended with no answer. */
  readonly status: 1 | 2;

  constructor(message: string, status: 1 | 2 = 2) {
    super(message);
    this.status = status;
  }
}

export class Terminal {
  readonly streams: Streams;
  readonly hasColour: boolean;

  constructor(streams: Streams) {
    const { NO_COLOR, TERM } = streams.env;
    this.streams = streams;
    this.hasColour = Boolean(streams.stdout.isTTY) && !NO_COLOR && TERM !== 'dumb';
  }

  print(...lines: string[]): void {
    this.streams.stdout.write(`${lines.join('\n')}\n`);
  }

  printJson(value: object): void {
    this.print(JSON.stringify(value));
  }

  /** Waits until all that was printed has been taken, so that a long output keeps pace with its reader. */
  flush(): Promise<void> {
    return new Promise((resolve) => this.streams.stdout.write('', () => setImmediate(resolve)));
  }

  paint(style: Style, text: string): string {
    if (!this.hasColour) return text;
    return style.reduce<string>((painted, one) => styleText(one, painted, { validateStream: false }), text);
  }
}
