// Teaching by play: each thing is explained once, when the player first comes near it.
import { type ReadonlySignal, computed, signal, untracked } from '@preact/signals-core';
import { DIRECTIONS } from '../../core/grid.ts';
import type { Bonus, Item } from '../../core/maze/level.ts';
import { hopFrom, waitMove } from '../../core/maze/preview/reachable.ts';
import { lookAhead } from '../../core/maze/view.ts';
import type { MazePicture } from '../pictures.ts';
import { type Visit, during } from '../services.ts';

/** A lesson stays for at least the first of these counts of moves, and at most the second. */
const STAY = { least: 3, most: 10 };

/** When each lesson is due, the most pressing first. */
const DUE = {
  walk: ({ view }) => !view.buried && !view.floor,
  buried: ({ view }) => view.buried,
  flags: ({ view }) => view.buried && view.steps > 0,
  hidden: ({ view }) => view.hidden && !view.buried,
  // In the Descent a mine costs a life too, and each floor says so itself.
  mine: (picture) => !picture.view.floor && isNear(picture, '!'),
  shuffle: ({ outlook }) => outlook !== undefined,
  R: (picture) => isAtHand(picture, 'R'),
  F: (picture) => isAtHand(picture, 'F'),
  H: (picture) => isAtHand(picture, 'H'),
  T: (picture) => isAtHand(picture, 'T'),
  hop: ({ view, outlook, preview }) => Boolean(preview && outlook && hopFrom(view)),
  wait: ({ view, outlook, events }) =>
    outlook !== undefined &&
    waitMove(view).kind === 'bump' &&
    (events.some(({ kind }) => kind === 'bumped') ||
      DIRECTIONS.some((side) => lookAhead(view, side) === 'mine')),
  way: ({ view }) => view.steps > 0 && !view.buried,
} satisfies Record<string, (picture: MazePicture) => boolean>;

export type Lesson = keyof typeof DUE;
const LESSONS = Object.keys(DUE) as Lesson[];

/** Whoever has `maze` among the things seen was once shown these together, in a dialog. */
const FIRST_RULES: readonly Lesson[] = ['walk', 'mine', 'R', 'F', 'H', 'T'];

function isNear({ view, outlook }: MazePicture, sign: Item['sign']): boolean {
  const has = (items: readonly Item[], ids?: ReadonlySet<number>): boolean =>
    items.some((item) => item.sign === sign && (!ids || ids.has(item.id)));
  return has(view.items, outlook?.metNow) || has(view.coming, outlook?.metAfter);
}

function isAtHand(picture: MazePicture, bonus: Bonus): boolean {
  return picture.view.bag[bonus] > 0 || isNear(picture, bonus);
}

export class Lessons {
  readonly shown = signal<Lesson | undefined>(undefined);
  readonly #visit: Visit;
  readonly #picture: ReadonlySignal<MazePicture>;
  #movesShown = 0;

  constructor(picture: ReadonlySignal<MazePicture>, visit: Visit) {
    this.#visit = visit;
    this.#picture = picture;
    const view = computed(() => picture.value.view);
    during(visit, () => {
      void view.value;
      untracked(() => this.#moved());
    });
  }

  /** Makes way for the next that is due. */
  dismiss(): void {
    this.#show(this.#due());
  }

  #moved(): void {
    this.#movesShown++;
    if (this.shown.value && this.#movesShown < STAY.least) return;
    const next = this.#due();
    if (next || this.#movesShown >= STAY.most) this.#show(next);
  }

  #due(): Lesson | undefined {
    const { seen } = this.#visit.services.settings.current.value;
    const picture = this.#picture.value;
    const isKnown = (lesson: Lesson): boolean =>
      seen.includes(lesson) || (seen.includes('maze') && FIRST_RULES.includes(lesson));
    if (picture.view.status !== 'playing') return undefined;
    return LESSONS.find((lesson) => !isKnown(lesson) && DUE[lesson](picture));
  }

  #show(lesson: Lesson | undefined): void {
    const { settings } = this.#visit.services;
    this.shown.value = lesson;
    this.#movesShown = 0;
    if (lesson) settings.change({ seen: [...settings.current.value.seen, lesson] });
  }
}
