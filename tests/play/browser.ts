// A browser for `play`, in plain Node: storage that its tabs share, a clock that the test turns, and the solver inline.
import 'fake-indexeddb/auto';
import { setMaxListeners } from 'node:events';
import { signal } from '@preact/signals-core';
import { createStore } from 'idb-keyval';
import { type Recording, playThrough } from '../../src/core/formats/recording.ts';
import { cellAt } from '../../src/core/grid.ts';
import { parseMoves } from '../../src/core/maze/moves.ts';
import { RULEBOOK } from '../../src/core/rulebook.ts';
import { openChallenge } from '../../src/play/challenge/open.ts';
import { readDescentEntry } from '../../src/play/descent/entry.ts';
import { DescentMatch } from '../../src/play/descent/match.ts';
import { reviewDescent } from '../../src/play/descent/review.ts';
import { Editor } from '../../src/play/editor/editor.ts';
import { UndoList } from '../../src/play/editor/undo-list.ts';
import { readMazeEntry } from '../../src/play/maze/entry.ts';
import { MazeMatch } from '../../src/play/maze/match.ts';
import { reviewMaze } from '../../src/play/maze/review.ts';
import { AnalysisBoard } from '../../src/play/minesweeper/analysis.ts';
import { readMinesEntry } from '../../src/play/minesweeper/entry.ts';
import { MinesMatch } from '../../src/play/minesweeper/match.ts';
import { reviewMines } from '../../src/play/minesweeper/review.ts';
import { findReplay, noteWatched } from '../../src/play/replay/find.ts';
import { importFile } from '../../src/play/replay/open-file.ts';
import { openPractice } from '../../src/play/practice/practice.ts';
import { openSprint } from '../../src/play/practice/sprint.ts';
import type { Services, ScreenContext } from '../../src/play/services.ts';
import { upgradeRecords } from '../../src/play/upgrade.ts';
import { parseAddress } from '../../src/systems/address.ts';
import { Notices } from '../../src/systems/notices.ts';
import { Archive } from '../../src/systems/storage/archive.ts';
import { openStores } from '../../src/systems/storage/stores.ts';
import { JOBS } from '../../src/systems/worker/jobs.ts';

export { boardLink, mazeLink } from '../e2e/game.ts';

export { speak } from '../speak.ts';

export const UNWATCHED = { cancel: new AbortController().signal, report() {} };

// oxlint-disable-next-line typescript/no-explicit-any
export const played = (recording: Recording): any => ({
  recording,
  ...playThrough(RULEBOOK[recording.rules], recording),
});

const SCREENS = {
  maze: async (context: ScreenContext) => new MazeMatch(await readMazeEntry(context), context),
  mines: async (context: ScreenContext) => new MinesMatch(await readMinesEntry(context), context),
  descent: async (context: ScreenContext) => new DescentMatch(await readDescentEntry(context), context),
  challenge: openChallenge,
  practice: (context: ScreenContext) => (context.params.has('sprint') ? openSprint : openPractice)(context),
  analyse: (context: ScreenContext) => new AnalysisBoard(context),
  editor: (context: ScreenContext, tab: Tab) => new Editor(context, tab.undoList),
  async replay(context: ScreenContext) {
    const { recording, spoils } = await findReplay(context);
    if (spoils && !context.params.has('anyway')) return { spoils };
    noteWatched(context, recording);
    const replay = played(recording);
    if (recording.rules.startsWith('descent/')) return reviewDescent(replay, context);
    return recording.rules === 'mines/1' ? reviewMines(replay, context) : reviewMaze(replay, true, context);
  },
};

let databases = 0;

export class Browser {
  readonly local = new Map<string, string>();
  readonly database = createStore(`test-${databases++}`, 'games');
  readonly tabs: Tab[] = [];
  readonly time = signal(Date.parse('2027-01-04T12:00Z'));
  /** Hours east of Greenwich. */
  readonly zone = signal(0);
  /** Local storage takes no more than this many characters. */
  quota = Infinity;
  used = 0;
  databaseWorks = true;
  /** Jobs that never answer. */
  readonly stalled = new Set<string>();
  readonly failing = new Set<string>();
  readonly timers = new Set<{ due: number; act: () => void }>();
  readonly pending = new Set<Promise<unknown>>();
  readonly events: (() => void)[] = [];

  get today() {
    return new Date(this.time.value + this.zone.value * 3_600_000).toISOString().slice(0, 10);
  }

  async open(hash = '#/') {
    const tab = new Tab(this);
    this.tabs.push(tab);
    await tab.go(hash);
    return tab;
  }

  /** Lets time pass, and with it every timer, storage event, answer and write that is due. */
  async wait(milliseconds = 1000) {
    const end = this.time.peek() + milliseconds;
    do {
      await Promise.allSettled(this.pending);
      await new Promise(setImmediate);
      for (const deliver of this.events.splice(0)) deliver();
      const [timer] = [...this.timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
      if (timer) {
        this.time.value = Math.max(timer.due, this.time.peek());
        this.timers.delete(timer);
        timer.act();
      }
    } while (this.pending.size + this.events.length > 0 || [...this.timers].some(({ due }) => due <= end));
    this.time.value = end;
  }

  track<Result>(work: Promise<Result>) {
    this.pending.add(work);
    return work.finally(() => this.pending.delete(work));
  }
}

export class Tab {
  hash = '#/';
  // oxlint-disable-next-line typescript/no-explicit-any
  screen: any;
  services!: Services;
  context!: ScreenContext;
  undoList!: UndoList;
  readonly hidden = signal(false);
  #game: string | undefined;
  #leaving = new AbortController();
  #opened!: Promise<void>;
  #page = new AbortController();
  readonly #onHide = new EventTarget();

  constructor(readonly browser: Browser) {
    this.#load();
  }

  get said(): string {
    return this.screen.announcer.message.value.text;
  }

  get notices() {
    return this.services.notices.shown.value;
  }

  async go(hash: string, game?: string) {
    this.#leaving.abort();
    await this.#opened;
    this.#leaving = new AbortController();
    setMaxListeners(0, this.#leaving.signal);
    [this.hash, this.#game] = [hash, game];
    const { page, params } = parseAddress(hash);
    this.context = { services: this.services, params, leaving: this.#leaving.signal };
    this.screen = await SCREENS[page]?.(this.context, this);
    await this.browser.wait(0);
    return this.screen;
  }

  /** The page dies on the spot: of what it had begun, only what is synchronous happens. */
  async reload() {
    this.hide();
    this.#page.abort();
    this.#leaving.abort();
    this.hidden.value = false;
    this.#load();
    return this.go(this.hash, this.#game);
  }

  hide() {
    this.hidden.value = true;
    this.#onHide.dispatchEvent(new Event('hide'));
    this.services.space.retry();
  }

  walk(moves: string) {
    for (const move of parseMoves(moves)) this.screen.play(move);
  }

  async dig(...points: [number, number][]) {
    for (const point of points) this.screen.dig(cellAt(this.screen.view, point));
    await this.browser.wait(0);
  }

  async import(text: string, name?: string) {
    const { address, merged } = await importFile(
      this.services,
      Object.assign(new Blob([text]), { name }),
      (hash) => this.go(hash),
      UNWATCHED,
    );
    await this.go(address);
    return merged;
  }

  #load() {
    const { browser } = this;
    const { signal: dead } = (this.#page = new AbortController());
    const notices = new Notices();
    const storage = this.#localStorage(dead);
    const never = new Promise<never>(() => {});
    const database = (mode, use) => {
      if (!browser.databaseWorks) return Promise.reject(new Error('Denied'));
      const begun = Promise.resolve().then(() => (dead.aborted ? undefined : browser.database(mode, use)));
      return browser.track(begun).then((result) => (dead.aborted ? never : result));
    };
    const stores = openStores(() => storage, database, notices);
    this.undoList = new UndoList();
    this.services = {
      ...stores,
      notices,
      archive: new Archive(database, stores.outbox, notices),
      addressBar: {
        show: (hash, game) => void ([this.hash, this.#game] = [hash, game]),
        game: () => this.#game,
      },
      clock: {
        now: () => browser.time.peek(),
        uptime: () => browser.time.peek(),
        zone: () => browser.zone.value,
        today: () => browser.today,
        after(milliseconds, act) {
          const timer = { due: browser.time.peek() + milliseconds, act: () => dead.aborted || act() };
          browser.timers.add(timer);
          return () => void browser.timers.delete(timer);
        },
      },
      sound: () => {},
      solver: {
        async run(cancel, job, ...args) {
          if (browser.stalled.has(job)) return never;
          const sent = structuredClone(args);
          await browser.track(Promise.resolve());
          return cancel.aborted || browser.failing.has(job)
            ? undefined
            : Reflect.apply(JOBS[job], undefined, sent);
        },
        warmUp: () => {},
      },
      page: {
        hidden: this.hidden,
        behindDialog: signal(false),
        touch: false,
        onHide: (act, until) => this.#onHide.addEventListener('hide', act, { signal: until }),
      },
    };
    this.#opened = stores.space.open().then(() => void upgradeRecords(this.services));
  }

  /** Like the real one, its own keys are the stored ones, and other tabs hear of a change only later. */
  #localStorage(dead: AbortSignal): Storage {
    const { browser } = this;
    const { local } = browser;
    const change = (key: string, text: string | undefined) => {
      if (dead.aborted || local.get(key) === text) return;
      browser.used += (text?.length ?? 0) - (local.get(key)?.length ?? 0);
      if (text === undefined) local.delete(key);
      else local.set(key, text);
      for (const tab of browser.tabs)
        if (tab !== this) browser.events.push(() => tab.services.space.changedElsewhere(key));
    };
    const methods = {
      getItem: (key: string) => local.get(key) ?? null,
      removeItem: (key: string) => change(key, undefined),
      setItem(key: string, text: string) {
        const growth = text.length - (local.get(key)?.length ?? 0);
        if (growth > 0 && browser.used + growth > browser.quota) throw new Error('Full');
        change(key, text);
      },
    };
    return new Proxy(methods, {
      ownKeys: () => [...local.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    }) as Storage;
  }
}
