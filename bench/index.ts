// npm run bench [-- NAME... --long]: runs the named benchmarks, or all of them. `browser` names all of `browser/…`.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

/** Each is a file with a `run`. */
const PARTS = [
  'browser/keys',
  'browser/loading',
  'browser/big-boards',
  'browser/long-replays',
  'browser/stored-games',
  'challenge',
  'descent',
  'maze/caves',
  'maze/fair',
  'maze/par',
  'maze/pocket',
  'mines/win-rates',
  'mines/duel',
  'mines/speed',
  'mines/coach',
];

const { values, positionals } = parseArgs({
  options: { long: { type: 'boolean', default: false } },
  allowPositionals: true,
});

function partsOf(name: string): string[] {
  const parts = PARTS.filter((part) => `${part}/`.startsWith(`${name}/`));
  if (parts.length === 0) throw new Error(`No benchmark "${name}". There are: ${PARTS.join(', ')}.`);
  return parts;
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const part of positionals.length > 0 ? positionals.flatMap(partsOf) : PARTS) {
  const began = performance.now();
  console.log(`\n== ${part}`);
  const { run } = await import(`./${part}.ts`);
  await run(values);
  console.log(`${part} took ${Math.round((performance.now() - began) / 1000)} s`);
}
