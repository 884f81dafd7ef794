// What a user gets from `npm pack`, tried away from the sources. It needs `npm run build` first, and no network.
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

const project = mkdtempSync(join(tmpdir(), 'mazesweeper-'));
const installed = join(project, 'node_modules', 'mazesweeper');
const cli = join(installed, manifest.bin.mazesweeper);
const options = { cwd: project, env: { ...process.env, LC_ALL: 'C' } };
const node = (args: string[], input = '') =>
  spawnSync(process.execPath, args, { ...options, input, encoding: 'utf8' });
let files: { path: string; mode: number }[];

beforeAll(() => {
  // Packed from a copy without scripts, since npm would otherwise build again under the other tests.
  cpSync('dist', join(installed, 'dist'), { recursive: true });
  writeFileSync(join(installed, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  [{ files }] = JSON.parse(
    execSync('npm pack --dry-run --json --offline', { cwd: installed, encoding: 'utf8' }),
  );
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

test('the package holds the site, the command and the library, and no sources', () => {
  const paths = files.map(({ path }) => path);
  const { types, default: main } = manifest.exports['.'];
  for (const path of ['dist/site/index.html', manifest.bin.mazesweeper, types, main]) {
    expect(paths).toContain(path.replace('./', ''));
  }
  expect(paths.filter((path) => /(?<!\.d)\.tsx?$|\.map$/.test(path))).toEqual([]);
});

test('the command plays from a pipe, and exits with the status of a failure', () => {
  expect(node([cli, '--version']).stdout).toBe(`${manifest.version}\n`);
  writeFileSync(join(project, 'level.txt'), 'B.E');
  expect(node([cli, 'maze', 'level.txt'], 'dd\n')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('You won in 2 steps'),
    stderr: '',
  });
  expect(node([cli, 'inspect', '-'], '*.\n.')).toMatchObject({ status: 2, stdout: '' });
});

test('the command is quiet when its reader leaves', async () => {
  const args = 'generate mines --rows 9 --cols 9 --mines 10 --start 0,0 --seed 0 --count 1000000'.split(' ');
  const child = spawn(process.execPath, [cli, ...args], options);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
  expect([status, errors]).toEqual([0, []]);
});

test('with no command it serves the game', async () => {
  const child = spawn(process.execPath, [cli, '--port', '0', '--json'], options);
  onTestFinished(() => void child.kill());
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  const page = await fetch(JSON.parse(String(line)).url);
  expect(await page.text()).toContain('<script type="module"');
});

test('the library imports, with types that need neither the DOM nor Node', () => {
  const script =
    "import { bestMove } from 'mazesweeper'; const move = bestMove({ mines: 1, grid: ['1--'] });";
  expect(node(['--input-type=module', '-e', `${script} console.log(move.join())`])).toMatchObject({
    stdout: '0,2\n',
    stderr: '',
  });
  writeFileSync(join(project, 'use.mts'), `${script} move satisfies [number, number];`);
  const flags = '--noEmit --strict --module nodenext --lib es2022'.split(' ');
  expect(node([resolve('node_modules/typescript/bin/tsc'), ...flags, 'use.mts'])).toMatchObject({
    status: 0,
    stdout: '',
  });
});
