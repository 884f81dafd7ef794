// npm run bench [-- NAME... --long]: runs the named benchmarks, or all of them.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const NAMES = ['browser', 'descent', 'maze', 'mines'];
/** Parts of those that can be run alone. */
const PARTS = ['maze/fair', 'mines/coach'];
const KNOWN = [...NAMES, ...PARTS];

const { values, positionals } = parseArgs({
  options: { long: { type: 'boolean', default: false } },
  allowPositionals: true,
});

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : NAMES) {
  if (!KNOWN.includes(name)) throw new Error(`No benchmark "${name}". There are: ${KNOWN.join(', ')}.`);
  const { run } = await import(`./${name}.ts`);
  await run(values);
}
