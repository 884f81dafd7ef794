import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import campaign from '../assets/levels/campaign.json' with { type: 'json' };
import english from '../assets/translations/en/campaign.json' with { type: 'json' };
import turkish from '../assets/translations/tr/campaign.json' with { type: 'json' };
import { withRules } from '../src/core/maze/level-rules.ts';
import { BOTS, botSteps } from '../src/core/maze/solver/bot.ts';
import { hiddenRisks } from '../src/core/maze/solver/clues.ts';
import { fairPar, needsPreview } from '../src/core/maze/generate/generator.ts';
import { hiddenHint } from '../src/core/maze/solver/hint.ts';
import { parseLevel } from '../src/core/maze/level.ts';
import { walk } from '../src/core/maze/par/beam.ts';
import { Puzzle } from '../src/core/maze/par/puzzle.ts';
import { findPar } from '../src/core/maze/par/search.ts';
import { hiddenTarget } from '../src/core/maze/solver/riskless.ts';
import { MazeGame } from '../src/core/maze/rules.ts';
import { ideasOf, neededTricks, wastesBonus } from './core/maze/ideas.ts';
import { played } from './core/maze/levels.ts';
import { countRoutes, plainSearch } from './core/maze/par/plain.ts';

const FOLDER = new URL('../assets/levels/', import.meta.url);
const levelOf = (id: string) => parseLevel(readFileSync(new URL(`${id}.txt`, FOLDER), 'utf8'));

// The Descent's lessons have buried-levels.test.ts.
const lessons = campaign
  .filter(({ track }) => track !== 'caves')
  .flatMap(({ levels }) =>
    levels.map((lesson) => {
      const level = levelOf(lesson.id);
      return { ...lesson, level, setup: { level, seed: level.seed! } };
    }),
  );
const ids = campaign.flatMap(({ levels }) => levels.map(({ id }) => id));
const mainPath = campaign.filter(({ track }) => track === 'main');

test('the chapters hold every level file once', () => {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.txt'));
  expect(files.sort()).toEqual(ids.map((id) => `${id}.txt`).sort());
});

test('the main path has 30 levels, and its first trick by the fifth', () => {
  const levels = mainPath.flatMap((chapter) => chapter.levels);
  expect(levels).toHaveLength(30);
  expect(levels.slice(0, 5).flatMap(({ ideas }) => ideas)).toContain('wait');
});

test('hidden mines are on a side path of their own', () => {
  const chapter = campaign.find(({ id }) => id === 'hidden-mines')!;
  expect(chapter.track).toBe('side');
  expect(lessons.filter(({ level }) => level.rules.unseen)).toMatchObject(chapter.levels);
});

test.each([
  ['English', english],
  ['Turkish', turkish],
])('%s has a title for each chapter, and a name and a nudge for each level', (_, { chapters, levels }) => {
  expect(Object.keys(chapters).sort()).toEqual(campaign.map(({ id }) => id).sort());
  expect(Object.keys(levels).sort()).toEqual(ids.toSorted());
  for (const { name, nudge } of Object.values(levels))
    expect(`${name}\n${nudge}`).toMatch(/^.{3,24}\n.{20,110}$/);
});

test('each level text carries its English name', () => {
  expect(ids.map((id) => levelOf(id).name)).toEqual(ids.map((id) => english.levels[id].name));
});

describe.each(lessons)('$id', (lesson) => {
  const { id, level, setup, par, ideas } = lesson;
  const puzzle = new Puzzle(setup);

  test('has a seed, fits a phone and can be won on foot', () => {
    expect(level.seed).toBeDefined();
    expect(level.cols).toBeLessThanOrEqual(level.rules.unseen ? 15 : 13);
    expect(walk(puzzle)).toBeDefined();
  });

  test(`has a par of ${par}`, () => {
    const result = findPar(setup);
    expect(result).toMatchObject({ steps: par, proven: true });
    expect(played(setup, result.kind === 'route' ? result.moves : []).view()).toMatchObject({
      status: 'won',
      steps: par,
    });
    expect(plainSearch(puzzle).won?.steps).toBe(par);
  });

  test.each(ideas)('cannot be won in par without %s', (idea) => {
    const isBanned = ideasOf(puzzle)[idea];
    expect(plainSearch(puzzle, { limit: par + 1, isBanned })).toMatchObject({
      won: undefined,
      finished: true,
    });
  });

  if (!level.rules.unseen) {
    test('needs nothing beyond the preview: a bot reaches par', () => {
      expect(BOTS.map((bot) => botSteps(setup, bot))).toContain(par);
    });
  }

  if (mainPath.at(-1)!.levels.some((last) => last.id === id)) {
    test('is fair, and needs every bonus and two kinds of trick', () => {
      expect(fairPar(setup)).toBe(par);
      expect(wastesBonus(puzzle, par)).toBe(false);
      expect(neededTricks(puzzle, par).length).toBeGreaterThanOrEqual(2);
    });
  } else if (parseInt(id) > 30) {
    test('joins two ideas in one or two routes, which the shortest walk misses by 4 or more', () => {
      expect(ideas).toHaveLength(2);
      expect([1, 2]).toContain(countRoutes(puzzle, par));
      expect(walk(puzzle)!.steps).toBeGreaterThanOrEqual(par + 4);
    });

    test('is fair, and without the preview every bot misses par by 4 or more', () => {
      expect(fairPar(setup)).toBe(par);
      expect(needsPreview(setup, par, 4)).toBe(true);
    });
  } else if (parseInt(id) % 5 === 0) {
    test('punishes ignoring the preview: a bot that does so misses par by 5 or more', () => {
      const visible = { ...setup, level: withRules(level, { mines: 'visible' }) };
      const steps = BOTS.map((bot) => botSteps(visible, { ...bot, preview: false }));
      expect(Math.max(...steps)).toBeGreaterThanOrEqual(par + 5);
    });
  }

  if (level.rules.unseen) {
    test('has the best route without a risk as its figure', () => {
      expect(hiddenTarget(setup)).toMatchObject({ kind: 'riskless', steps: par });
    });

    test('is won in par from the view alone, with never a step onto a doubtful cell', () => {
      const game = new MazeGame(setup);
      for (let view = game.view(); view.status === 'playing'; view = game.view()) {
        game.play(hiddenHint(view)!);
        expect([0, 1]).toContain(hiddenRisks(view).odds[game.view().position]);
      }
      expect(game.view().steps).toBe(par);
    });
  }
});
