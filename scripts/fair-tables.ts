// npx tsx scripts/fair-tables.ts classic|free FILE: chooses Classic's seeds. It adds to what FILE holds
// and saves as it goes, so it can be stopped and run again.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { CLASSIC } from '../src/core/maze/classic.ts';
import { fairPar, needsPreview } from '../src/core/maze/generate/generator.ts';
import { withRules } from '../src/core/maze/level-rules.ts';

const SEEDS = 500;

const [name, file] = process.argv.slice(2);
const level = { classic: CLASSIC, free: withRules(CLASSIC, { teleport: 'anywhere' }) }[name];
if (!level || !file) throw new Error('Name a table (classic or free) and its file.');
const chosen: number[] = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
for (let seed = (chosen.at(-1) ?? 0) + 1; chosen.length < SEEDS; seed++) {
  const par = fairPar({ level, seed });
  if (par === undefined || !needsPreview({ level, seed }, par)) continue;
  chosen.push(seed);
  writeFileSync(file, JSON.stringify(chosen));
}
