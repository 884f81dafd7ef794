// Random sessions over two tabs, checked after every command against a model of what the player must find.
// The model knows games only as lists of moves on boards that have been seen or not. It knows nothing of saves, ids or addresses.
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { DIRECTIONS, area } from '../../src/core/grid.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { dice } from '../../src/core/random.ts';
import { storedLevel } from '../../src/play/editor/my-levels.ts';
import { MinesMatch } from '../../src/play/minesweeper/match.ts';
import { MINES_COUNTING } from '../../src/play/minesweeper/statistics.ts';
import { countedGames } from '../../src/play/statistics.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { Browser, type Tab, mazeLink } from './browser.ts';

const LEVELS = {
  visible: { link: mazeLink('BH.!E/.#...', '&seed=3'), kind: 'maze', secrets: false },
  hidden: { link: mazeLink('mines: hidden/B..!E/.#...', '&seed=3'), kind: 'maze', secrets: true },
  campaign: { link: '#/maze?campaign=01-first-steps', kind: 'campaign', secrets: false },
  buried: { link: mazeLink('mines: buried/B..!E/.#...'), kind: 'maze', secrets: true },
  daily: { link: '#/maze?day=2027-01-04', kind: 'dayMaze', secrets: false },
  dailyBoard: { link: '#/mines?day=2027-01-04', kind: 'dayMines', secrets: true },
  descent: { link: '#/descent?seed=7', kind: 'descent', secrets: true },
  mines: { link: '#/mines?rows=4&cols=5&mines=5', kind: 'custom', secrets: true },
};
type Level = keyof typeof LEVELS;

interface Board {
  /** The games that have shown some of it. */
  readonly playedBy: Set<Game>;
  shown: boolean;
}

interface Game {
  readonly level: Level;
  /** Games at one spot are found by one address: a level with its seed. */
  readonly spot: string;
  /** Tries at one board share it. */
  readonly board: Board;
  readonly fromReplay: boolean;
  /** The real run's id, to find it in the list of unfinished games. */
  id?: string;
  moves: string[];
  played: number;
  helped: boolean;
  assisted: boolean;
  over: boolean;
  /** As `shuffle:cell`. */
  flags: Set<string>;
  endings: Set<string>;
  previous?: Game;
  /** A Minesweeper game that was put aside after a reveal. */
  replaced?: boolean;
  /** When it was last shown or changed, while it is one that can be come back to. */
  kept?: number;
}

class Model {
  tab = 0;
  readonly showing: (Game | 'editor' | undefined)[] = [undefined, undefined];
  readonly games: Game[] = [];
  readonly boards = new Map<string, Board>();
  /** The one game that fresh tabs share, at a daily or a Descent. */
  readonly firsts = new Map<string, Game>();
  /** The dailies whose attempt has begun, and those with a result. */
  readonly attempted = new Set<Level>();
  readonly decided = new Set<Level>();
  /** The walls of the one level in the editor. */
  readonly walls = new Set<number>();
  backup: string | undefined;
  #count = 0;

  get game() {
    const shown = this.showing[this.tab];
    return shown === 'editor' ? undefined : shown;
  }

  start(level: Level, spot: string, more: Partial<Game> = {}) {
    const board = (level !== 'mines' && this.boards.get(spot)) || { playedBy: new Set(), shown: false };
    this.boards.set(spot, board);
    const game: Game = {
      level,
      spot,
      board,
      fromReplay: false,
      moves: [],
      played: 0,
      helped: false,
      assisted: false,
      over: false,
      flags: new Set(),
      endings: new Set(),
      ...more,
    };
    this.games.push(game);
    if (!game.fromReplay) this.show(game);
    return (this.showing[this.tab] = game);
  }

  /** A campaign level is new to a fresh game, and a helped one brings its help back. */
  show(game: Game) {
    this.showing[this.tab] = game;
    if (this.touched(game)) game.board.shown ||= game.assisted && !game.over;
    else if (game.level === 'campaign') game.board.shown = false;
    this.judge(game);
  }

  judge(game: Game) {
    const { shown, playedBy } = game.board;
    const secrets = LEVELS[game.level].secrets;
    if (!game.over) game.assisted ||= shown || (secrets && [...playedBy].some((other) => other !== game));
  }

  isPractice = (game: Game) => isDaily(game.level) && (game.fromReplay || this.decided.has(game.level));

  touched = (game: Game) => game.moves.length > 0 || game.helped || game.flags.size > 0;

  keep(game: Game) {
    game.kept = this.touched(game) || game.previous ? ++this.#count : undefined;
  }

  help(game: Game) {
    game.helped = game.assisted = game.board.shown = true;
    if (!this.isPractice(game)) this.attempted.add(game.level);
  }

  /** A tab that shows the same stored game goes along. */
  replace(spot: string, more: Partial<Game>) {
    const left = this.game!;
    const next = this.start(left.level, spot, {
      previous: this.touched(left) ? left : left.previous,
      ...more,
    });
    if (next.previous === left)
      this.showing.forEach((shown, tab) => shown === left && (this.showing[tab] = next));
    else if (this.showing.includes(left)) left.previous = undefined;
    left.kept = undefined;
    left.replaced ||= left.level === 'mines' && left.moves.some((move) => move.startsWith('r'));
    this.keep(next);
  }
}

interface Real {
  browser: Browser;
  tabs: Tab[];
  level: string;
}

const isDaily = (level: Level) => level === 'daily' || level === 'dailyBoard';
const isMines = (tab: Tab) => tab.screen instanceof MinesMatch;

type Act = (model: Model, tab: Tab, real: Real) => unknown;
type Command = fc.AsyncCommand<Model, Real> & { readonly act: Act };

function command(name: string, when: (model: Model) => unknown, act: Act): Command {
  return {
    act,
    toString: () => name,
    check: (model) => Boolean(when(model)),
    async run(model, real) {
      await act(model, real.tabs[model.tab], real);
      await real.browser.wait();
      for (const shown of model.showing) if (typeof shown === 'object') model.judge(shown);
      await compare(model, real);
    },
  };
}

const always = () => true;
const inGame = (model: Model) => model.game;
const canUndo = (model: Model) => model.game && model.game.level !== 'descent';
const playing = (model: Model) => model.game && !model.game.over;

/** The rules have their own tests, so the model takes from the game which move was accepted and whether it ended. */
function noteMove(model: Model, tab: Tab, make: () => void, before = tab.screen.run.history.moveIndex) {
  const game = model.game!;
  make();
  const { moves } = tab.screen.run.recording();
  if (moves.length === before) return;
  game.moves = [...game.moves.slice(0, game.played++), moves.at(-1)];
  noteEnding(model, tab);
}

function noteEnding(model: Model, tab: Tab) {
  const game = model.game!;
  game.over = tab.screen.over;
  if (!model.isPractice(game)) model.attempted.add(game.level);
  if (!isMines(tab) || game.moves.slice(0, game.played).some((made) => made.startsWith('r')))
    game.board.playedBy.add(game);
  const moves = game.moves.slice(0, game.played).join(' ');
  if (game.over && !game.endings.has(moves)) {
    const kind = model.isPractice(game) ? 'practice' : game.assisted ? 'assisted' : 'clean';
    expect(tab.screen.ending.value.summary.kind.replace(/ordinary|easy/, 'clean')).toBe(kind);
    game.endings.add(moves);
    if (kind !== 'practice') model.decided.add(game.level);
  }
  model.keep(game);
}

const open = (level: Level) =>
  command(`open ${level}`, always, async (model, tab) => {
    await tab.go(LEVELS[level].link);
    const unfinished = model.games.filter(
      (game) => game.spot === level && game.kept && !game.over && !game.fromReplay,
    );
    // Of several, any will do: which was left last is the saves' business.
    const resumed = unfinished.find(({ id }) => id === tab.screen.run.id) ?? unfinished[0];
    const isFirst = (isDaily(level) || level === 'descent') && !model.attempted.has(level);
    const game = resumed ?? (isFirst && model.firsts.get(level));
    if (game) model.show(game);
    else model.start(level, level);
    if (isFirst && !resumed) model.firsts.set(level, model.game!);
  });

const move = (number: number) =>
  command(`move ${number}`, inGame, (model, tab) =>
    noteMove(model, tab, () =>
      isMines(tab) ? tab.screen.dig(number % area(tab.screen.view)) : tab.walk(DIRECTIONS[number % 4]),
    ),
  );

const win = command('win', playing, (model, tab) => {
  const match = tab.screen;
  // A Descent is quicker lost: three mines on its first floor.
  if (model.game!.level === 'descent') {
    const roll = dice(1, 0);
    for (let step = 0; step < 400 && !match.over; step++)
      noteMove(model, tab, () => tab.walk(DIRECTIONS[roll(4)]));
    return;
  }
  if (model.game!.level === 'dailyBoard') noteMove(model, tab, () => match.dig(match.run.setup.start));
  if (!isMines(tab)) {
    const route = findPar(match.run.setup, { after: match.run.history.played.map((turn) => turn.move) });
    for (const step of route.kind === 'route' ? route.moves : [])
      noteMove(model, tab, () => tab.walk(writeMove(step)));
  }
  for (let cell = 0; isMines(tab) && cell < area(match.view) && !match.over; cell++)
    if (!match.run.setup.mineCells?.includes(cell)) noteMove(model, tab, () => match.dig(cell));
});

const flag = (number: number) =>
  command(`flag ${number}`, playing, (model, tab) => {
    const { view } = tab.screen;
    const cell = number % area(view);
    if (isMines(tab)) return noteMove(model, tab, () => tab.screen.mark(cell));
    // On a count the key marks its neighbours, which has tests of its own.
    if (tab.screen.closed || view.counts.has(cell)) return;
    tab.screen.toggleMark(cell, 'flag');
    if (!view.rules.unseen || view.signs[cell] !== '.') return;
    const { flags } = model.game!;
    if (!flags.delete(`${view.shuffles}:${cell}`)) flags.add(`${view.shuffles}:${cell}`);
    model.keep(model.game!);
  });

const hint = command('hint', playing, async (model, tab) => {
  const before = tab.screen.run.history.moveIndex;
  await tab.screen.askHint(0);
  // In the Descent it is a move, and no help.
  if (model.game!.level === 'descent') return noteMove(model, tab, () => {}, before);
  if (!(isMines(tab) ? tab.screen.explanation.value : Object.keys(tab.screen.advice.value).length > 0))
    return;
  model.help(model.game!);
  model.keep(model.game!);
});

const undo = command('undo', canUndo, (model, tab) => {
  const game = model.game!;
  const { previous } = game;
  const warned = tab.screen.undoAssists;
  tab.screen.undo();
  if (game.played === 0 && !previous) return expect(warned).toBe(false);
  const undone = game.played > 0 ? game : previous!;
  const costs = LEVELS[game.level].secrets && undone === game;
  expect(warned).toBe(costs && !game.assisted);
  if (undone === game) Object.assign(game, { played: game.played - 1, over: false });
  else game.previous = undone.previous = undefined;
  if (costs) model.help(game);
  if (undone !== game) model.show(undone);
  for (const each of [game, undone]) model.keep(each);
});

const redo = command('redo', canUndo, (model, tab) => {
  tab.screen.redo();
  if (model.game!.played === model.game!.moves.length) return;
  model.game!.played++;
  noteEnding(model, tab);
});

const restart = command('restart', canUndo, (model, tab) => {
  const { level, spot, board, moves, fromReplay } = model.game!;
  if (isMines(tab)) tab.screen.retry();
  else tab.screen.restart();
  if (moves.length > 0 || !isMines(tab))
    model.replace(spot, { board, fromReplay: fromReplay && isDaily(level) });
});

const newGame = command(
  'new game',
  (model) => canUndo(model) && model.game!.level !== 'dailyBoard',
  (model, tab) => {
    const { level } = model.game!;
    if (isMines(tab)) tab.screen.newGame();
    else tab.screen.newSeed();
    if (!['daily', 'campaign', 'buried'].includes(level))
      model.replace(level === 'mines' ? level : `seed ${model.games.length}`, {});
  },
);

const playFromHere = (number: number) =>
  command(
    `play from move ${number}`,
    (model) => model.game?.over && model.game.level !== 'dailyBoard',
    async (model, tab) => {
      const { level, spot, board, moves, played } = model.game!;
      const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}&anyway`);
      const from = number % played;
      review.playback.seek(from);
      await tab.go(review.playOn());
      const game = model.start(level, level === 'mines' ? 'a board' : spot, {
        board,
        fromReplay: true,
        moves: moves.slice(0, from),
        played: from,
      });
      model.help(game);
      model.keep(game);
    },
  );

const watch = (number: number, anyway: boolean) =>
  command(`watch ${number}${anyway ? ' anyway' : ''}`, always, async (model, tab) => {
    const summaries = await tab.services.archive.summaries();
    const summary = summaries[number % summaries.length];
    if (!summary) return;
    const { board, level } = model.games.findLast(({ id }) => id === summary.run)!;
    const { spoils } = await tab.go(`#/replay?id=${summary.id}${anyway ? '&anyway' : ''}`);
    await tab.go('#/');
    model.showing[model.tab] = undefined;
    const waits = (game: Game) =>
      game.board === board && game.kept && model.touched(game) && !game.over && !game.assisted;
    const asks = !board.shown && (model.games.some(waits) || (isDaily(level) && !model.decided.has(level)));
    expect(Boolean(spoils)).toBe(asks && !anyway);
    if (!spoils) board.shown = true;
  });

const resume = (number: number) =>
  command(`continue ${number}`, always, async (model, tab) => {
    const saves = unfinishedGames(tab.services);
    const save = saves[number % saves.length];
    if (!save) return;
    await tab.go(`${save.address}&game=${save.id}`);
    model.show(model.games.findLast(({ id }) => id === save.id)!);
  });

const leave = command('leave', always, async (model, tab) => {
  await tab.go('#/');
  model.showing[model.tab] = undefined;
});

const reload = command('reload', always, async (model, tab) => {
  const { game } = model;
  // A game with nothing in it has no save, so its address is opened like any other.
  if (game && !game.kept) model.showing[model.tab] = await tab.go('#/');
  await tab.reload();
  if (model.game) model.show(model.game);
});

/** No time passes between the two, so no timer saves anything. */
const thenReload = (first: Command) =>
  command(`${first} and reload at once`, first.check, async (model, tab, real) => {
    await first.act(model, tab, real);
    await reload.act(model, tab, real);
  });

const otherTab = command('other tab', always, (model) => (model.tab = 1 - model.tab));
const midnight = command('midnight', always, (_, __, { browser }) => browser.wait(24 * 3_600_000));

const paint = (number: number) =>
  command(`paint ${number}`, always, async (model, tab, real) => {
    if (model.showing[model.tab] !== 'editor') await tab.go(`#/editor?id=${real.level}`);
    model.showing[model.tab] = 'editor';
    const cell = 1 + (number % 20);
    tab.screen.choose(model.walls.delete(cell) ? '.' : (model.walls.add(cell), '#'));
    tab.screen.tap(cell);
  });

const paintAndUndo = command(
  'paint and undo',
  (model) => model.showing[model.tab] === 'editor',
  (_, tab) => {
    tab.screen.choose('#');
    tab.screen.tap(30);
    tab.screen.press({ action: 'undo' });
  },
);

const exportAll = command(
  'export',
  always,
  async (model, tab) => (model.backup = (await writeBackup(tab.services)).text),
);

const importAll = command(
  'import',
  (model) => model.backup,
  async (model, tab) => {
    model.showing[model.tab] = undefined;
    // Saves would come back as the backup had them, which is for the merge's own test.
    const backup = JSON.parse(model.backup!);
    expect(
      await tab.import(JSON.stringify({ ...backup, data: { ...backup.data, saves: {} } })),
    ).toMatchObject({ added: 0 });
  },
);

async function compare(model: Model, { tabs, level }: Real) {
  model.showing.forEach((game, index) => {
    const { screen } = tabs[index];
    if (game === 'editor') return expect(wallsOf(screen.level.value)).toEqual(model.walls);
    if (!game) return;
    const { run, view } = screen;
    game.id = run.id;
    expect(run.saved()).toMatchObject({
      moves: game.moves,
      moveIndex: game.played,
      over: game.over,
      label: { kind: LEVELS[game.level].kind },
    });
    expect(run.assisted).toBe(game.assisted);
    if (game.level !== 'hidden') return;
    const standing = [...view.signs.keys()].filter(
      (cell) => game.flags.has(`${view.shuffles}:${cell}`) && !view.counts.has(cell),
    );
    expect(screen.marks.value.flags).toEqual(new Set(standing));
  });

  const { services } = tabs[0];
  const rowOf = (game: Game) => (isDaily(game.level) && !game.fromReplay ? game.level : game.id);
  const listed = unfinishedGames(services).map((save) =>
    rowOf(model.games.findLast(({ id }) => id === save.id)!),
  );
  const begun = model.games.filter((game) => game.kept && !game.over && model.touched(game));
  expect(listed.sort()).toEqual([...new Set(begun.map(rowOf))].sort());

  const summaries = await services.archive.summaries();
  expect(summaries.filter(({ abandoned }) => !abandoned)).toHaveLength(
    model.games.reduce((sum, { endings }) => sum + endings.size, 0),
  );
  // A Minesweeper game counts as given up just while it has a reveal, no ending and no way back to it.
  const counted = countedGames(summaries, () => MINES_COUNTING, unfinishedGames(services));
  const givenUp = model.games.filter((game) => game.replaced && !game.kept && game.endings.size === 0);
  expect(
    counted
      .filter(({ abandoned, label }) => abandoned && label.kind !== 'dayMines')
      .map(({ run }) => run)
      .sort(),
  ).toEqual(givenUp.map(({ id }) => id).sort());
  // Every best score was set by a game that had no help.
  const fair = summaries
    .filter(({ won, kind }) => won && kind !== 'assisted' && kind !== 'practice')
    .map(({ score }) => score);
  const bests = services.records.entries().filter(([key]) => !/^assisted|^descent|pace$/.test(key));
  expect(fair).toEqual(expect.arrayContaining(bests.map(([, score]) => score)));

  expect(wallsOf(storedLevel(services, level)!)).toEqual(model.walls);
  expect(tabs.flatMap((tab) => tab.notices)).toEqual([]);
}

const wallsOf = ({ signs }: { signs: string }) =>
  new Set([...signs.matchAll(/#/g)].map(({ index }) => index));

afterEach(() => vi.restoreAllMocks());

test('whatever the player does, in either tab, nothing is forgotten and nothing is made up', async () => {
  const number = fc.nat(59);
  const commands = [
    fc.constantFrom(...(Object.keys(LEVELS) as Level[])).map(open),
    fc.constantFrom(...(Object.keys(LEVELS) as Level[])).map(open),
    fc.tuple(number, fc.boolean()).map((both) => watch(...both)),
    ...[move, move, move, move, flag, playFromHere, resume, paint].map((make) => number.map(make)),
    ...[win, hint, undo, undo, redo, restart, newGame, leave, reload, reload, otherTab].map((one) =>
      fc.constant(one),
    ),
    fc.constantFrom(midnight, paintAndUndo, exportAll, importAll),
    fc.oneof(...[move, flag, paint].map((make) => number.map(make))).map(thenReload),
    fc.constantFrom(win, hint, undo, redo, restart, newGame).map(thenReload),
  ];
  await fc.assert(
    fc.asyncProperty(fc.commands(commands, { maxCommands: 60, size: 'max' }), async (session) => {
      // Ids and seeds are drawn the same in every run, so that a failure can be shrunk and repeated.
      const roll = dice(1, 0);
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(() => roll(2 ** 32)));
      const browser = new Browser();
      const tabs = [await browser.open('#/editor'), await browser.open()];
      const { id: level } = tabs[0].screen;
      tabs[0].screen.test();
      await tabs[0].go('#/');
      await fc.asyncModelRun(() => ({ model: new Model(), real: { browser, tabs, level } }), session);
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 120) },
  );
}, 600_000);
