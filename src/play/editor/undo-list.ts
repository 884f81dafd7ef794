import { area } from '../../core/grid.ts';
import { type Level, writeLevel } from '../../core/maze/level.ts';

/** 150 steps on the largest level, and no limit to speak of on usual ones. */
const MAX_CELLS = 10_000_000;

/** The earlier and later versions of the level last edited. It outlives the editor, for the way back from a test. */
export class UndoList {
  #id: string | undefined;
  #leftAs: string | undefined;
  #past: Level[] = [];
  #future: Level[] = [];

  /** If another tab has drawn meanwhile, an undo would wipe its work, so the history ends here. */
  open(id: string, level: Level): void {
    if (id !== this.#id || writeLevel(level) !== this.#leftAs)
      [this.#id, this.#past, this.#future] = [id, [], []];
  }

  close(level: Level): void {
    this.#leftAs = writeLevel(level);
  }

  push(replaced: Level): void {
    this.#past.push(replaced);
    this.#past.splice(0, this.#past.length - Math.floor(MAX_CELLS / area(replaced)));
    this.#future = [];
  }

  undo(current: Level): Level | undefined {
    return step(this.#past, this.#future, current);
  }

  redo(current: Level): Level | undefined {
    return step(this.#future, this.#past, current);
  }
}

function step(from: Level[], to: Level[], current: Level): Level | undefined {
  if (from.length > 0) to.push(current);
  return from.pop();
}
