import { type ReadonlySignal, computed } from '@preact/signals-core';
import { type Reachable, reachableFrom } from '../../core/maze/preview/reachable.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { MazePicture } from '../pictures.ts';
import type { Aiming } from './aim.ts';
import type { Features, PlayedMaze } from './played-maze.ts';

/** Where nothing shuffles, all ground is in reach and none is lit. */
export function reachableIn(view: MazeView, { shuffles }: Pick<Features, 'shuffles'>): Reachable | undefined {
  return shuffles && view.status === 'playing' ? reachableFrom(view) : undefined;
}

/** The outlook is worked out once a move, and the way once a target. */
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
