import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../src/terminal/serve.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { fakeStreams, file, folder } from './command.ts';

const PAGE = '<title>Game</title>';

async function start() {
  file('index.html', PAGE);
  const server = await serve(new Terminal(fakeStreams().streams), { port: 0 }, folder);
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}/` };
}

test.each(['bytes=5-2', 'bytes=-3', 'bytes=1-99999999999999999999', 'lines'])(
  'the range %s gets the whole file',
  async (range) => {
    const response = await fetch((await start()).url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, PAGE]);
  },
);

test.each(['GET /%00', 'GET /%', `GET /${'a'.repeat(5000)}`, 'GET http://[', 'OPTIONS *', 'nonsense'])(
  'the server outlives odd request %#',
  async (request) => {
    const { port, url } = await start();
    await once(
      connect(port, '127.0.0.1').end(`${request} HTTP/1.1\r\nHost: localhost\r\n\r\n`).resume(),
      'close',
    );
    expect(await (await fetch(url)).text()).toBe(PAGE);
  },
);

// A socket's file exists but cannot be read, even by root. Windows has no such files.
test.skipIf(process.platform === 'win32')('the server outlives a file that it cannot read', async () => {
  const { url } = await start();
  const unreadable = createServer();
  await once(unreadable.listen(join(folder, 'unreadable')), 'listening');
  onTestFinished(() => void unreadable.close());
  await expect(fetch(`${url}unreadable`)).rejects.toThrow('fetch failed');
  expect(await (await fetch(url)).text()).toBe(PAGE);
});
