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
import { isCave } from './cave/twists.ts';
import { TurnTable } from './cave/wheels.ts';
import { type Bonus, type Item, type Level, type Sign, itemsOf, parseLevel, writeLevel } from './level.ts';
import { type MazeMove, cellAimedAt, parseMove, writeMove } from './moves.ts';
import { Dealer, NO_ENTRY } from './shuffle.ts';
import { EMPTY_BAG, type Mole, endsPeriod, spendH, stepInto, teleportInto, waitAStep } from './step.ts';
import { type MazeView, type TargetFault, targetFault } from './view.ts';

export interface MazeSetup {
  readonly level: Level;
  readonly seed: number;
}

export type MazeRefusal = 'over' | 'edge' | 'noH' | 'noT' | 'noWheel' | 'targetOff' | TargetFault;

export type MazeEvent =
  | { readonly kind: 'refused'; readonly reason: MazeRefusal }
  | { readonly kind: 'walked' | 'bumped'; readonly direction: Direction; readonly cell: Cell }
  | { readonly kind: 'teleported'; readonly from: Cell; readonly cell: Cell }
  | { readonly kind: 'broke' | 'foundGem' | 'defused' | 'exploded'; readonly cell: Cell }
  | { readonly kind: 'picked'; readonly bonus: Bonus; readonly cell: Cell }
  | { readonly kind: 'refunded'; readonly steps: number }
  | { readonly kind: 'waited' | 'shuffled' | 'turned' }
  | { readonly kind: 'won'; readonly steps: number };

export class MazeGame implements Game<MazeMove, MazeEvent, MazeView> {
  readonly #level: Level;
  readonly #items: Item[];
  readonly #dealer: Dealer;
  readonly #table: TurnTable;
  readonly #journal = new Journal();

  /**
   * Item places follow from these, so a shuffle changes nothing else. `shuffledAt` is where the player
   * stood at the last one: the item dealt to that cell went to the spare.
   */
  readonly #state: { mole: Mole; shuffles: number; shuffledAt: Cell; turns: number; gems: number };
  /** By tile: the level without its items, and with the broken walls and the found gems gone. */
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
    this.#table = new TurnTable(level);
    this.#ground = [...level.signs.replace(/[!RFHT]/g, '.')] as Sign[];
    this.#taken = new Uint8Array(this.#items.length);
    const start = level.signs.indexOf('B');
    this.#state = {
      mole: { position: start, steps: 0, bag },
      shuffles: 0,
      shuffledAt: start,
      turns: 0,
      gems: 0,
    };
    this.#stoodAt = new Int32Array(area(level)).fill(-1);
    this.#stoodAt[start] = 0;
    this.#cover = level.rules.covered
      ? new Cover(level, this.#ground, this.#table, this.#journal)
      : undefined;
  }

  get status(): Status {
    return this.#ground[this.#tileAt(this.#state.mole.position)] === 'E' ? 'won' : 'playing';
  }

  get position(): Cell {
    return this.#state.mole.position;
  }

  get steps(): number {
    return this.#state.mole.steps;
  }

  play(move: MazeMove): MazeEvent[] {
    const reason = this.#refusal(move);
    if (reason) return [{ kind: 'refused', reason }];

    this.#journal.beginMove();
    const events = this.#make(move);
    const { rules } = this.#level;
    const { steps, position } = this.#state.mole;
    if (this.status === 'won') events.push({ kind: 'won', steps });
    else if (endsPeriod(steps) && rules.shuffles) events.push(this.#shuffle());
    else if (endsPeriod(steps) && rules.wheels.length > 0) events.push(this.#turn());
    this.#journal.write(this.#stoodAt, position, this.#state.shuffles);
    return events;
  }

  /** The covered cell that a move would enter, if it would enter one. */
  coveredCellAt(move: MazeMove): Cell | undefined {
    if (move.kind === 'h' || move.kind === 'wait' || this.#refusal(move)) return undefined;
    const cell = cellAimedAt(this.#level, this.#state.mole.position, move);
    return this.#cover?.covers(this.#tileAt(cell)) ? cell : undefined;
  }

  undo(): void {
    this.#journal.undoMove();
  }

  /** With `showMines`, unseen mines are in the view too, as buried ones are once the exit is reached. */
  view(showMines = false): MazeView {
    const { mole, turns } = this.#state;
    const view = this.#viewAt(turns, showMines);
    const hasJustTurned = turns > 0 && endsPeriod(mole.steps) && this.status === 'playing';
    return hasJustTurned
      ? { ...view, cave: { ...view.cave!, beforeTurn: this.#viewAt(turns - 1, showMines) } }
      : view;
  }

  #viewAt(turns: number, showMines: boolean): MazeView {
    const level = this.#level;
    const { rows, cols, rules } = level;
    const { mole, shuffles, shuffledAt, gems } = this.#state;
    const cells = this.#table.cells(turns);
    const deal = this.#dealer.deal(shuffles);
    const spare = deal[this.#items.length];
    const placed = this.#items.map((item) => ({
      ...item,
      cell: cells[deal[item.id] === shuffledAt ? spare : deal[item.id]],
    }));
    const lying = placed.filter(({ id }) => !this.#taken[id]);
    const mines = lying.filter(isMine);

    const isShown = !rules.unseen || showMines || (rules.covered && this.status === 'won');
    const items = isShown ? lying : lying.filter((item) => !isMine(item));
    const signs = Array.from(this.#table.tiles(turns), (tile) => this.#ground[tile]);
    for (const { cell, sign } of items) signs[cell] = sign;
    const next = this.#dealer.deal(shuffles + 1);
    return {
      rows,
      cols,
      rules,
      mines: rules.covered ? mines.length : undefined,
      position: cells[this.#tileAt(mole.position)],
      steps: mole.steps,
      shuffles,
      signs,
      items,
      status: this.status,
      exit: cells[level.signs.indexOf('E')],
      bag: mole.bag,
      coming: rules.shuffles ? items.map((item) => ({ ...item, cell: next[item.id] })) : [],
      spare: next[this.#items.length],
      counts: this.#cover?.counts(turns) ?? (rules.unseen ? this.#trailCounts(mines) : new Map()),
      craters: rules.covered
        ? placed.filter((item) => isMine(item) && this.#taken[item.id]).map(({ cell }) => cell)
        : [],
      cave: isCave(level) ? { turns, gems, ...this.#cover!.caveCounts(turns) } : undefined,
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
      case 'wait':
        return this.#level.rules.wheels.length === 0 ? 'noWheel' : undefined;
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
      showsMine ? '!' : this.#ground[this.#tileAt(cell)],
    );
  }

  #make(move: MazeMove): MazeEvent[] {
    const { mole, turns, gems } = this.#state;
    if (move.kind === 'wait') {
      this.#journal.write(this.#state, 'mole', waitAStep(mole));
      return [{ kind: 'waited' }];
    }
    if (move.kind === 'h') {
      this.#journal.write(this.#state, 'mole', spendH(mole));
      return [{ kind: 'refunded', steps: mole.steps - this.steps }];
    }
    const cell = cellAimedAt(this.#level, mole.position, move);
    const tile = this.#tileAt(cell);
    const item = this.#itemOn(tile);
    const arrival = (move.kind === 'step' ? stepInto : teleportInto)(
      mole,
      cell,
      item?.sign ?? this.#ground[tile],
    );
    const { outcome } = arrival;
    this.#journal.write(this.#state, 'mole', arrival);
    const events: MazeEvent[] = [
      move.kind === 'step'
        ? { kind: outcome === 'bumped' ? outcome : 'walked', direction: move.direction, cell }
        : { kind: 'teleported', from: mole.position, cell },
    ];
    if (outcome === 'bumped') return events;
    if (outcome === 'broke' || outcome === 'foundGem') this.#journal.write(this.#ground, tile, '.');
    if (outcome === 'foundGem') this.#journal.write(this.#state, 'gems', gems + 1);
    if (item) this.#journal.write(this.#taken, item.id, 1);
    this.#cover?.enter(cell, turns);
    if (outcome === 'picked') events.push({ kind: outcome, bonus: item!.sign as Bonus, cell });
    else if (outcome !== 'walked') events.push({ kind: outcome, cell });
    return events;
  }

  #shuffle(): MazeEvent {
    this.#journal.write(this.#state, 'shuffles', this.#state.shuffles + 1);
    this.#journal.write(this.#state, 'shuffledAt', this.#state.mole.position);
    return { kind: 'shuffled' };
  }

  #turn(): MazeEvent {
    const { mole, turns } = this.#state;
    this.#journal.write(this.#state, 'mole', { ...mole, position: this.#table.cells(1)[mole.position] });
    this.#journal.write(this.#state, 'turns', turns + 1);
    this.#cover!.afterTurn(turns + 1);
    return { kind: 'turned' };
  }

  #tileAt(cell: Cell): Cell {
    return this.#table.tiles(this.#state.turns)[cell];
  }

  #itemOn(tile: Cell): Item | undefined {
    const { shuffles, shuffledAt } = this.#state;
    if (tile === shuffledAt) return undefined;
    const entry = this.#dealer.entryOf(shuffles, tile);
    const id = entry === this.#items.length ? this.#dealer.entryOf(shuffles, shuffledAt) : entry;
    return id === NO_ENTRY || this.#taken[id] ? undefined : this.#items[id];
  }

  /** With hidden mines, walls show their counts, as do the cells stood on since the last shuffle. */
  #trailCounts(mines: readonly Item[]): Map<Cell, number> {
    const shown = new Map<Cell, number>();
    countAround(
      this.#level,
      mines.map(({ cell }) => cell),
    ).forEach((count, cell) => {
      if (this.#stoodAt[cell] === this.#state.shuffles || this.#ground[cell] === '#') shown.set(cell, count);
    });
    return shown;
  }
}

function isMine({ sign }: Item): boolean {
  return sign === '!';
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

export const CAVE_RULES: typeof MAZE_RULES = { ...BURIED_RULES, id: 'buried/2' };

export function rulesOf(level: Level): typeof MAZE_RULES {
  if (level.rules.shuffles) return MAZE_RULES;
  return isCave(level) ? CAVE_RULES : BURIED_RULES;
}
