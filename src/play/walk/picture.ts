import { type ReadonlySignal, computed } from '@preact/signals-core';
import type { DescentEvent } from '../../core/descent/rules.ts';
import type { Cell } from '../../core/grid.ts';
import type { History } from '../../core/history.ts';
import { type Reachable, reachableFrom } from '../../core/maze/preview/reachable.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { MazePicture } from '../pictures.ts';
import type { Aiming } from './aim.ts';
import type { Features, PlayedMaze } from './played-maze.ts';

/** Where nothing shuffles, all ground is in reach and none is lit. */
export function reachableIn(view: MazeView, { shuffles }: Pick<Features, 'shuffles'>): Reachable | undefined {
  return shuffles && view.status === 'playing' ? reachableFrom(view) : undefined;
}

/** What is reachable is computed once a move, and not for each target that is pointed at. */
export function pictureOf(maze: PlayedMaze, aiming: Aiming): ReadonlySignal<MazePicture> {
  const reachable = computed(() => reachableIn(maze.view, maze.features.value));
  return computed((): MazePicture => {
    const { view, events } = maze.snapshot.value;
    return {
      view,
      events,
      place: maze.place.value,
      focus: aiming.cursor.value?.cell ?? view.position,
      preview: aiming.preview.value,
      reachable: reachable.value,
      aim: aiming.aim.value,
      way: aiming.way.value,
      marks: maze.marks.value,
      pointed: aiming.count.value,
      route: maze.route.value,
      ...maze.advice.value,
    };
  });
}

/** The start of the board that a game has come to, and each cell that has been entered on it. Ground that has turned shows none. */
export function routeOf(history: History<unknown, DescentEvent, MazeView>): Cell[] {
  if (history.game.view().cave?.turns) return [];
  const { moveIndex } = history;
  let entered: Cell[] = [];
  history.seek(0);
  while (history.moveIndex < moveIndex) {
    for (const event of history.redo()!) {
      if (event.kind === 'descended') entered = [];
      if (event.kind === 'walked' || event.kind === 'teleported') entered.push(event.cell);
    }
  }
  return [history.game.view().signs.indexOf('B'), ...entered];
}
