// Builds the package when npm installs or packs it from its sources.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

// A global install from a git URL, or one that omits development tools, comes here without the compiler.
if (!existsSync('node_modules/vite')) run('npm ci --global=false --ignore-scripts --include=dev');
run('npm run build');
