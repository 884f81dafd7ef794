import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Serves the built site on a free port, for the benchmark and the screenshots. */
export async function serveSite() {
  const server = createServer(sirv('dist/site'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as { port: number }).port}/`,
    close: () => server.close(),
  };
}
