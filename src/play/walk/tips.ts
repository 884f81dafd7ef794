// Teaching by play: each thing is explained once, when the player first comes near it.
import { type ReadonlySignal, computed, signal, untracked } from '@preact/signals-core';
import { DIRECTIONS } from '../../core/grid.ts';
import type { Bonus, Item } from '../../core/maze/level.ts';
import { hopFrom, waitMove } from '../../core/maze/preview/reachable.ts';
import { lookAhead } from '../../core/maze/view.ts';
import type { MazePicture } from '../pictures.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';

/** A tip stays for at least the first of these counts of moves, and at most the second. */
const STAY = { least: 3, most: 10 };

/** When each tip is due, the most pressing first. */
const DUE = {
  walk: ({ view }) => !view.rules.covered && !view.floor,
  buried: ({ view }) => view.rules.covered,
  wheel: ({ view }) => view.rules.wheels.length > 0,
  lantern: ({ view }) => Boolean(view.cave?.lanterns.length),
  vein: ({ view }) => view.rules.veins.length > 0,
  flags: ({ view }) => view.rules.covered && view.steps > 0,
  gem: ({ view }) => view.cave !== undefined && view.signs.includes('G'),
  settle: ({ view, marks }) => view.rules.covered && Boolean(marks?.flags.size),
  ticks: ({ view, marks }) => view.rules.covered && Boolean(marks?.flags.size),
  hidden: ({ view }) => view.rules.mines === 'hidden',
  // In the Descent a mine costs a life too, and each floor says so itself.
  mine: (picture) => !picture.view.floor && isNear(picture, '!'),
  shuffle: ({ reachable }) => reachable !== undefined,
  R: (picture) => isAtHand(picture, 'R'),
  F: (picture) => isAtHand(picture, 'F'),
  H: (picture) => isAtHand(picture, 'H'),
  T: (picture) => isAtHand(picture, 'T'),
  hop: ({ view, reachable, preview }) =>
    Boolean(preview && reachable && (hopFrom(view) || reachable.hopsTo !== undefined)),
  wait: ({ view, reachable, events }) =>
    reachable !== undefined &&
    waitMove(view).kind === 'bump' &&
    (events.some(({ kind }) => kind === 'bumped') ||
      DIRECTIONS.some((side) => lookAhead(view, side) === 'mine')),
  way: ({ view }) => view.steps > 0 && !view.rules.covered,
} satisfies Record<string, (picture: MazePicture) => boolean>;

export type Tip = keyof typeof DUE;
const TIPS = Object.keys(DUE) as Tip[];

/** Whoever has `maze` among the things seen was once shown these together, in a dialog. */
const FIRST_RULES: readonly Tip[] = ['walk', 'mine', 'R', 'F', 'H', 'T'];

function isNear({ view, reachable }: MazePicture, sign: Item['sign']): boolean {
  const has = (items: readonly Item[], ids?: ReadonlySet<number>): boolean =>
    items.some((item) => item.sign === sign && (!ids || ids.has(item.id)));
  return has(view.items, reachable?.metNow) || has(view.coming, reachable?.metAfter);
}

function isAtHand(picture: MazePicture, bonus: Bonus): boolean {
  return picture.view.bag[bonus] > 0 || isNear(picture, bonus);
}

export class Tips {
  readonly shown = signal<Tip | undefined>(undefined);
  readonly #context: ScreenContext;
  readonly #picture: ReadonlySignal<MazePicture>;
  #movesShown = 0;

  constructor(picture: ReadonlySignal<MazePicture>, context: ScreenContext) {
    this.#context = context;
    this.#picture = picture;
    const view = computed(() => picture.value.view);
    effectUntilLeft(context, () => {
      void view.value;
      untracked(() => this.#moved());
    });
  }

  /** Makes way for the next that is due. */
  dismiss(): void {
    this.#show(this.#due());
  }

  /** Makes way for something else. The next that is due comes with the next move. */
  putAway(): void {
    this.#show(undefined);
  }

  #moved(): void {
    this.#movesShown++;
    if (this.shown.value && this.#movesShown < STAY.least) return;
    const next = this.#due();
    if (next || this.#movesShown >= STAY.most) this.#show(next);
  }

  #due(): Tip | undefined {
    const { seen } = this.#context.services.settings.current.value;
    const picture = this.#picture.value;
    const isKnown = (tip: Tip): boolean =>
      seen.includes(tip) || (seen.includes('maze') && FIRST_RULES.includes(tip));
    if (picture.view.status !== 'playing') return undefined;
    return TIPS.find((tip) => !isKnown(tip) && DUE[tip](picture));
  }

  #show(tip: Tip | undefined): void {
    const { settings } = this.#context.services;
    this.shown.value = tip;
    this.#movesShown = 0;
    if (tip) settings.change({ seen: [...settings.current.value.seen, tip] });
  }
}
