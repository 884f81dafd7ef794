// npm run bench [-- NAME... --long]: runs the named benchmarks, or all of them.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const NAMES = ['browser', 'maze', 'mines'];

const { values, positionals } = parseArgs({
  options: { long: { type: 'boolean', default: false } },
  allowPositionals: true,
});

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : NAMES) {
  if (!NAMES.includes(name)) throw new Error(`No benchmark "${name}". There are: ${NAMES.join(', ')}.`);
  const { run } = await import(`./${name}.ts`);
  await run(values);
}
