// Compiles the command and the library into dist/node.
import { spawnSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

// The compiler would leave behind the output of sources that are gone, and npm would pack it.
rmSync('dist/node', { recursive: true, force: true });
const { status } = spawnSync('tsc -p tsconfig.node.json', { shell: true, stdio: 'inherit' });
if (status !== 0) process.exit(1);
chmodSync('dist/node/src/cli.js', 0o755);
