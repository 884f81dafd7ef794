import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type RequestListener, type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { t } from '../systems/language.ts';
import { SITE } from './installation.ts';
import { DEFAULT_PORT } from './options.ts';
import { Failure, type Terminal } from './terminal.ts';

const HOST = '127.0.0.1';

export async function serve(
  terminal: Terminal,
  { port = DEFAULT_PORT, json }: { port?: number; json?: boolean },
  site = SITE,
): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) throw new Failure(t('terminal.serve.notBuilt', { site }));
  const server = createServer(filesOf(site));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const key = code === 'EADDRINUSE' ? 'taken' : 'cannotListen';
    throw new Failure(t(`terminal.serve.${key}`, { port, code, url: urlOf(port) }));
  }

  const url = urlOf((server.address() as AddressInfo).port);
  if (json) terminal.printJson({ url });
  else terminal.print(t('terminal.serve.ready', { url: terminal.paint(['bold', 'cyan'], url) }));
  return server;
}

/** Sends the site's files. A request that fails loses its own connection, and the server goes on. */
function filesOf(site: string): RequestListener {
  // `dev` looks at the disk on each request, so a new build shows without a restart.
  const send = sirv(site, { dev: true, etag: true });
  return (request, response) => {
    // HTTP lets a server send the whole file instead, and sirv throws on a range such as 5-2.
    delete request.headers.range;
    // A file may be unreadable, or vanish during a build, and sirv leaves its stream unwatched.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    try {
      send(request, response);
    } catch {
      response.destroy();
    }
  };
}

function urlOf(port: number): string {
  return `http://${HOST}:${port}/`;
}
