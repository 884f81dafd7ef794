// Runs the command inside the test's own process.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { main } from '../../src/terminal/main.ts';

export const folder = join(tmpdir(), `mazesweeper-test-${process.pid}`);

/** The file lasts until its test ends. */
export function file(name: string, content: string | Uint8Array) {
  mkdirSync(folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function fakeStreams(input: string | Uint8Array = '', env: object = {}, isTTY = false) {
  const [out, err]: Buffer[][] = [[], []];
  const sink = (chunks: Buffer[]) =>
    new Writable({
      write(chunk, _, done) {
        chunks.push(chunk);
        done();
      },
    });
  const streams = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: Object.assign(sink(out), { isTTY }),
    stderr: sink(err),
    env: { LANG: 'C', ...env },
  };
  const written = () => {
    const bytes = Buffer.concat(out);
    return { bytes, out: bytes.toString(), err: Buffer.concat(err).toString() };
  };
  return { streams, written };
}

export async function command(args: string | string[], ...setting: Parameters<typeof fakeStreams>) {
  const { streams, written } = fakeStreams(...setting);
  const status = await main(typeof args === 'string' ? args.split(' ') : args, streams);
  return { status, ...written() };
}

export async function json(args: string | string[], input?: string | Uint8Array) {
  const { out, err } = await command(
    [...(typeof args === 'string' ? args.split(' ') : args), '--json'],
    input,
  );
  if (err) throw new Error(err);
  return JSON.parse(out);
}
