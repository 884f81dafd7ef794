import {
  type Cell,
  type Direction,
  type Point,
  area,
  beside,
  cellAt,
  contains,
  countAround,
} from '../grid.ts';
import { Journal } from '../journal.ts';
import type { Game, Rules, Status } from '../rules.ts';
import { Cover } from './buried/cover.ts';
import { type Bonus, type Item, type Level, type Sign, itemsOf, parseLevel, writeLevel } from './level.ts';
import { type MazeMove, cellAimedAt, parseMove, writeMove } from './moves.ts';
import { Dealer, NO_ENTRY } from './shuffle.ts';
import { EMPTY_BAG, type Mole, endsPeriod, spendH, stepInto, teleportInto } from './step.ts';
import { type MazeView, type TargetFault, targetFault } from './view.ts';

export interface MazeSetup {
  readonly level: Level;
  readonly seed: number;
}

export type MazeRefusal = 'over' | 'edge' | 'noH' | 'noT' | 'targetOff' | TargetFault;

export type MazeEvent =
  | { readonly kind: 'refused'; readonly reason: MazeRefusal }
  | { readonly kind: 'walked' | 'bumped'; readonly direction: Direction; readonly cell: Cell }
  | { readonly kind: 'teleported'; readonly from: Cell; readonly cell: Cell }
  | { readonly kind: 'broke' | 'defused' | 'exploded'; readonly cell: Cell }
  | { readonly kind: 'picked'; readonly bonus: Bonus; readonly cell: Cell }
  | { readonly kind: 'refunded'; readonly steps: number }
  | { readonly kind: 'shuffled' }
  | { readonly kind: 'won'; readonly steps: number };

export class MazeGame implements Game<MazeMove, MazeEvent, MazeView> {
  readonly #level: Level;
  readonly #items: Item[];
  readonly #dealer: Dealer;
  readonly #journal = new Journal();

  /**
   * Item places follow from these, so a shuffle changes nothing else. `shuffledAt` is where the player
   * stood at the last one: the item dealt to that cell went to the spare.
   */
  readonly #state: { mole: Mole; shuffles: number; shuffledAt: Cell };
  /** The level without its items, and with the broken walls gone. */
  readonly #ground: Sign[];
  readonly #taken: Uint8Array;
  /** For each cell, the number of shuffles there had been when the player last stood on it. */
  readonly #stoodAt: Int32Array;
  /** Only where mines are buried. */
  readonly #cover: Cover | undefined;

  /** `bag` is what the player brings along, as from the floor above in the Descent. */
  constructor({ level, seed }: MazeSetup, bag = EMPTY_BAG) {
    this.#level = level;
    this.#items = itemsOf(level);
    this.#dealer = new Dealer(level, seed);
    this.#ground = [...level.signs.replace(/[!RFHT]/g, '.')] as Sign[];
    this.#taken = new Uint8Array(this.#items.length);
    const start = level.signs.indexOf('B');
    this.#state = { mole: { position: start, steps: 0, bag }, shuffles: 0, shuffledAt: start };
    this.#stoodAt = new Int32Array(area(level)).fill(-1);
    this.#stoodAt[start] = 0;
    this.#cover = level.rules.covered ? new Cover(level, this.#ground, this.#journal) : undefined;
  }

  get status(): Status {
    return this.#ground[this.#state.mole.position] === 'E' ? 'won' : 'playing';
  }

  get steps(): number {
    return this.#state.mole.steps;
  }

  play(move: MazeMove): MazeEvent[] {
    const reason = this.#refusal(move);
    if (reason) return [{ kind: 'refused', reason }];

    this.#journal.beginMove();
    const events = this.#make(move);
    const { steps, position } = this.#state.mole;
    if (this.status === 'won') events.push({ kind: 'won', steps });
    else if (this.#level.rules.shuffles && endsPeriod(steps)) events.push(this.#shuffle());
    this.#journal.write(this.#stoodAt, position, this.#state.shuffles);
    return events;
  }

  undo(): void {
    this.#journal.undoMove();
  }

  /** With `showMines`, unseen mines are in the view too, as buried ones are once the exit is reached. */
  view(showMines = false): MazeView {
    const { rows, cols, rules } = this.#level;
    const { mole, shuffles, shuffledAt } = this.#state;
    const deal = this.#dealer.deal(shuffles);
    const spare = deal[this.#items.length];
    const lying = this.#items
      .filter(({ id }) => !this.#taken[id])
      .map((item) => ({ ...item, cell: deal[item.id] === shuffledAt ? spare : deal[item.id] }));

    const isShown = !rules.unseen || showMines || (rules.covered && this.status === 'won');
    const items = isShown ? lying : lying.filter(({ sign }) => sign !== '!');
    const signs = this.#ground.slice();
    for (const { cell, sign } of items) signs[cell] = sign;
    const next = this.#dealer.deal(shuffles + 1);
    return {
      rows,
      cols,
      rules,
      mines: rules.covered ? lying.filter(({ sign }) => sign === '!').length : undefined,
      position: mole.position,
      steps: mole.steps,
      shuffles,
      signs,
      items,
      status: this.status,
      exit: this.#level.signs.indexOf('E'),
      bag: mole.bag,
      coming: rules.shuffles ? items.map((item) => ({ ...item, cell: next[item.id] })) : [],
      spare: next[this.#items.length],
      counts: rules.unseen ? this.#counts(lying) : new Map(),
      craters: rules.covered ? this.#craters() : [],
    };
  }

  #refusal(move: MazeMove): MazeRefusal | undefined {
    if (this.status === 'won') return 'over';
    const { position, bag } = this.#state.mole;
    switch (move.kind) {
      case 'step':
        return beside(this.#level, position, move.direction) === undefined ? 'edge' : undefined;
      case 'h':
        return bag.H === 0 ? 'noH' : undefined;
      case 'teleport':
        return bag.T === 0 ? 'noT' : this.#targetRefusal(move.to);
    }
  }

  #targetRefusal(to: Point): MazeRefusal | undefined {
    const level = this.#level;
    if (!contains(level, to)) return 'targetOff';
    const cell = cellAt(level, to);
    const showsMine = !level.rules.unseen && this.#itemOn(cell)?.sign === '!';
    return targetFault(
      { ...level, position: this.#state.mole.position },
      cell,
      showsMine ? '!' : this.#ground[cell],
    );
  }

  #make(move: MazeMove): MazeEvent[] {
    const { mole } = this.#state;
    if (move.kind === 'h') {
      this.#journal.write(this.#state, 'mole', spendH(mole));
      return [{ kind: 'refunded', steps: mole.steps - this.steps }];
    }
    const cell = cellAimedAt(this.#level, mole.position, move);
    const item = this.#itemOn(cell);
    const arrival = (move.kind === 'step' ? stepInto : teleportInto)(
      mole,
      cell,
      item?.sign ?? this.#ground[cell],
    );
    const { outcome } = arrival;
    this.#journal.write(this.#state, 'mole', arrival);
    const events: MazeEvent[] = [
      move.kind === 'step'
        ? { kind: outcome === 'bumped' ? outcome : 'walked', direction: move.direction, cell }
        : { kind: 'teleported', from: mole.position, cell },
    ];
    if (outcome === 'bumped') return events;
    if (outcome === 'broke') this.#journal.write(this.#ground, cell, '.');
    if (item) this.#journal.write(this.#taken, item.id, 1);
    this.#cover?.enter(cell, item?.sign === '!');
    if (outcome === 'picked') events.push({ kind: outcome, bonus: item!.sign as Bonus, cell });
    else if (outcome !== 'walked') events.push({ kind: outcome, cell });
    return events;
  }

  #shuffle(): MazeEvent {
    this.#journal.write(this.#state, 'shuffles', this.#state.shuffles + 1);
    this.#journal.write(this.#state, 'shuffledAt', this.#state.mole.position);
    return { kind: 'shuffled' };
  }

  #itemOn(cell: Cell): Item | undefined {
    const { shuffles, shuffledAt } = this.#state;
    if (cell === shuffledAt) return undefined;
    const entry = this.#dealer.entryOf(shuffles, cell);
    const id = entry === this.#items.length ? this.#dealer.entryOf(shuffles, shuffledAt) : entry;
    return id === NO_ENTRY || this.#taken[id] ? undefined : this.#items[id];
  }

  #craters(): Cell[] {
    return this.#items.filter(({ id, sign }) => sign === '!' && this.#taken[id]).map(({ cell }) => cell);
  }

  #counts(lying: readonly Item[]): Map<Cell, number> {
    const mines = lying.filter(({ sign }) => sign === '!').map(({ cell }) => cell);
    const shown = new Map<Cell, number>();
    countAround(this.#level, mines).forEach((count, cell) => {
      const isRead = this.#cover?.isUncovered(cell) ?? this.#stoodAt[cell] === this.#state.shuffles;
      if (isRead || this.#ground[cell] === '#') shown.set(cell, count);
    });
    return shown;
  }
}

export const MAZE_RULES: Rules<MazeSetup, MazeMove, MazeEvent, MazeView> = {
  id: 'maze/1',
  mode: 'maze',
  score: ({ steps }) => steps,
  start: (setup) => new MazeGame(setup),
  parseSetup(text) {
    const level = parseLevel(text);
    return { level, seed: level.seed ?? 0 };
  },
  writeSetup: ({ level, seed }) => writeLevel({ ...level, seed }),
  parseMove,
  writeMove,
};

export const BURIED_RULES: typeof MAZE_RULES = {
  ...MAZE_RULES,
  id: 'buried/1',
  // Nothing shuffles, so every seed gives the same game.
  writeSetup: ({ level }) => writeLevel({ ...level, seed: undefined }),
};

export function rulesOf(level: Level): typeof MAZE_RULES {
  return level.rules.id === 'buried/1' ? BURIED_RULES : MAZE_RULES;
}
