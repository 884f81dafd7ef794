// The files that commands are given. An error about a file begins with its name.
import { createReadStream, existsSync } from 'node:fs';
import { MAX_FILE, checkFileSize } from '../core/formats/open.ts';
import { CLASSIC } from '../core/maze/classic.ts';
import { type Level, parseLevel } from '../core/maze/level.ts';
import { Problem } from '../core/problem.ts';
import { decodeText } from '../core/text/utf8.ts';
import { explain, t, tOr } from '../systems/language.ts';
import { Failure, type Terminal } from './terminal.ts';

/** Reads a file, or standard input for `-`, and hands it to `use`. */
export async function withFile<T>(terminal: Terminal, file: string, use: (bytes: Buffer) => T): Promise<T> {
  const bytes = await readBytes(terminal, file);
  return about(file, () => {
    checkFileSize(bytes.length);
    if (bytes.length === 0) throw new Problem('emptyFile');
    return use(bytes);
  });
}

/** Does some work on what a file held, and puts the file's name before any problem with it. */
export function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Problem ? fileFailure(file, explain(error)) : error;
  }
}

/** The word `classic` is the Classic maze, unless a file has that name. */
export async function readLevel(terminal: Terminal, file: string): Promise<Level> {
  if (file.toLowerCase() === 'classic' && !existsSync(file)) return CLASSIC;
  return withFile(terminal, file, (bytes) => parseLevel(decodeText(bytes)));
}

/** Stops just past the limit, so an endless input ends too. */
async function readBytes(terminal: Terminal, file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? terminal.streams.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_FILE) break;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw fileFailure(file, tOr(`terminal.file.${code}`, 'terminal.file.unreadable', { code }));
  }
  return Buffer.concat(chunks);
}

function fileFailure(file: string, cause: string): Failure {
  return new Failure(`${file === '-' ? t('terminal.file.stdin') : file}: ${cause}`);
}
