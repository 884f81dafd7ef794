import type { VNode } from 'preact';
import { toRows } from '../../core/grid.ts';
import { isCave } from '../../core/maze/cave/twists.ts';
import type { Level } from '../../core/maze/level.ts';
import { DEFAULT_PLACE, type Place } from '../../play/places.ts';
import type { Skin } from '../../scenes/tiles/sheets.ts';
import { skinOf } from '../../scenes/tiles/skins.ts';
import { MazeSketch } from './art.tsx';
import { CaveSketch } from './cave-sketch.tsx';

/** A larger level shows its top left corner. */
export const MAX_SHOWN = 19;

/** The page starts with the garden's drawings alone, and takes a place's when it first shows it. */
function skinInPage(place: Place): Skin {
  const skin = skinOf(place);
  const sheets = document.querySelector('.sheets')!;
  if (!sheets.querySelector(`[data-place=${place}]`)) sheets.insertAdjacentHTML('beforeend', skin.sheet);
  return skin;
}

/** A small view of a place: its scenery, and a piece of its maze in front. It fills the width it is given. */
export function Vignette({ place }: { place: Place }): VNode {
  return (
    <div class="vignette" data-place={place}>
      <MazeSketch rows={['##.###.#']} skin={skinInPage(place)} />
    </div>
  );
}

export function Thumbnail({ level, place = DEFAULT_PLACE }: { level: Level; place?: Place }): VNode {
  const signs = level.rules.unseen ? level.signs.replaceAll('!', '.') : level.signs;
  const rows = toRows(level, [...signs])
    .slice(0, MAX_SHOWN)
    .map((row) => row.slice(0, MAX_SHOWN));
  return (
    <div class="thumbnail">
      {isCave(level) ? (
        <CaveSketch
          level={level}
          size={{ rows: rows.length, cols: rows[0].length }}
          skin={skinInPage(place)}
        />
      ) : (
        <MazeSketch rows={rows} skin={skinInPage(place)} />
      )}
    </div>
  );
}
