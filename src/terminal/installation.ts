// The package finds itself by name, which works from its sources and from its build alike.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);

export const VERSION = (require('mazesweeper/package.json') as { version: string }).version;
export const SITE = join(require.resolve('mazesweeper/package.json'), '..', 'dist', 'site');
