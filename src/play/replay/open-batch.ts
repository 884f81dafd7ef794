// Several files at once are a batch of Minesweeper replays, for the coach to add up.
import { Problem } from '../../core/problem.ts';
import { address, parseAddress } from '../../systems/address.ts';
import type { Services } from '../services.ts';
import type { Task } from './load.ts';
import { importFile } from './open-file.ts';

const MAX_BATCH = 1000;

/** A file of a batch that is no Minesweeper replay, or a broken one. */
export interface LeftOut {
  readonly name: string;
  readonly problem: Problem;
}

/** Keeps the replays, and gives the address of their figures. Nothing, if there was no replay among the files. */
export async function importBatch(
  services: Services,
  files: readonly File[],
  task: Task,
): Promise<{ address: string; leftOut: LeftOut[] } | undefined> {
  if (files.length > MAX_BATCH) throw new Problem('tooManyFiles', { count: files.length, max: MAX_BATCH });
  const ids = new Set<string>();
  const leftOut: LeftOut[] = [];
  // Programs save a replay as its game ends, and copies that lost their dates still have numbered names.
  const oldestFirst = files.toSorted(
    (a, b) => a.lastModified - b.lastModified || a.name.localeCompare(b.name, 'en', { numeric: true }),
  );
  for (const [index, file] of oldestFirst.entries()) {
    const report = (share: number): void => task.report((index + share) / files.length);
    task.cancel.throwIfAborted();
    report(0);
    try {
      ids.add(await importReplay(services, file, { cancel: task.cancel, report }));
    } catch (error) {
      // A folder, or a file that has gone, cannot be read.
      if (!(error instanceof Problem || error instanceof DOMException)) throw error;
      leftOut.push({
        name: file.name,
        problem: error instanceof Problem ? error : new Problem('notMinesReplay'),
      });
    }
  }
  task.cancel.throwIfAborted();
  if (ids.size === 0) return undefined;
  services.practice.update(() => ({ batch: { date: services.clock.now(), ids: [...ids] } }));
  return { address: address('stats', { batch: 1 }), leftOut };
}

async function importReplay(services: Services, file: File, task: Task): Promise<string> {
  // A backup asks to leave the screen before it merges, which is the moment to refuse it.
  const opened = await importFile(services, file, () => Promise.reject(new Problem('notMinesReplay')), task);
  const id = parseAddress(opened.address).params.get('id');
  const game = id === null ? undefined : await services.archive.game(id);
  if (game?.summary.mode !== 'mines') throw new Problem('notMinesReplay');
  return game.summary.id;
}
