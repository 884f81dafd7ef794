import type { VNode } from 'preact';
import { toRows } from '../../core/grid.ts';
import type { Level } from '../../core/maze/level.ts';
import { MazeSketch } from './art.tsx';

/** A larger level shows its top left corner. */
const MAX_SHOWN = 19;

export function Thumbnail({ level }: { level: Level }): VNode {
  const signs = level.hidden ? level.signs.replaceAll('!', '.') : level.signs;
  const rows = toRows(level, [...signs])
    .slice(0, MAX_SHOWN)
    .map((row) => row.slice(0, MAX_SHOWN));
  return (
    <div class="thumbnail">
      <MazeSketch rows={rows} />
    </div>
  );
}
