// The lessons on lanterns, veins and wheels. Each needs its idea.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import campaign from '../assets/levels/campaign.json' with { type: 'json' };
import { prove } from '../src/core/deduction/analyse.ts';
import { Knowledge, SAFE } from '../src/core/deduction/knowledge.ts';
import { distance } from '../src/core/grid.ts';
import { countGambles } from '../src/core/maze/buried/gamble.ts';
import { gradesOf, needsTwist } from '../src/core/maze/buried/grade.ts';
import { walkByHints } from '../src/core/maze/buried/hinted-walk.ts';
import { TWISTS, twistsOf } from '../src/core/maze/cave/twists.ts';
import { isCovered, shownCounts } from '../src/core/maze/view.ts';
import { withRules } from '../src/core/maze/level-rules.ts';
import { type Level, parseLevel } from '../src/core/maze/level.ts';
import { wayTo } from '../src/core/maze/preview/walk.ts';
import { MazeGame } from '../src/core/maze/rules.ts';
import { evidenceOf } from '../src/core/maze/solver/clues.ts';
import { played } from './core/maze/levels.ts';

const levelOf = (id: string) =>
  parseLevel(readFileSync(new URL(`../assets/levels/${id}.txt`, import.meta.url), 'utf8'));

/** The deductions of the hints that use a lantern or a vein, as `pair lantern`. Without wheels, every count keeps its place. */
function ideasOf(level: Level) {
  const game = new MazeGame({ level, seed: 0 });
  return walkByHints({ level, seed: 0 }).hints.flatMap((hint) => {
    const view = game.view();
    for (const move of wayTo(view, hint.cell)!) game.play(move);
    return (hint.steps ?? []).flatMap((step) =>
      step.counts
        .map((index) => shownCounts(view)[index])
        .filter(({ kind }) => kind !== 'cell')
        .map(({ kind, mines }) => `${step.kind} ${kind}${mines === 0 ? ' 0' : ''}`),
    );
  });
}

const GRADE_BY_PLACE = ['easy', 'easy', 'normal', 'hard'] as const;
const lessons = TWISTS.flatMap((twist) =>
  campaign
    .find(({ id }) => id === twist)!
    .levels.map(({ id }, index) => ({ id, twist, grade: GRADE_BY_PLACE[index] })),
);

test.each(lessons)(
  '$id is $grade and needs its $twist, and the hints earn its three stars',
  ({ id, twist, grade }) => {
    const setup = { level: levelOf(id), seed: 0 };
    const { exit, gems } = gradesOf(setup.level);
    expect([exit, twistsOf(setup.level), needsTwist(setup.level, twist, grade)]).toEqual([
      grade,
      [twist],
      true,
    ]);
    const { moves } = walkByHints(setup);
    expect(played(setup, moves).view()).toMatchObject({ status: 'won', cave: { gems: gems.length } });
    expect([gems.length > 0, countGambles(setup, moves)]).toEqual([true, 0]);
  },
);

test.each([
  ['lantern-1-lamplight', 'single lantern 0'],
  ['lantern-2-accounted-for', 'single lantern'],
  ['lantern-3-half-in-shadow', 'pair lantern'],
  ['lantern-4-lighthouse', 'group lantern'],
  ['vein-1-clean-seam', 'single vein 0'],
  ['vein-2-same-rock', 'single vein'],
  ['vein-3-assay', 'pair vein'],
  ['vein-4-mother-lode', 'group vein'],
])('the first use of the twist in %s is a %s', (id, idea) => expect(ideasOf(levelOf(id))[0]).toBe(idea));

test('the two pieces of one vein do not touch, and the mines are all in the first', () => {
  const level = levelOf('vein-2-same-rock');
  const [near, far] = ['!', '.'].map((sign) =>
    level.rules.veins[0].filter((cell) => level.signs[cell] === sign),
  );
  expect(Math.min(...near.flatMap((a) => far.map((b) => distance(level, a, b))))).toBeGreaterThan(3);
});

test('the revolving door is shut while its wheel stands still', () => {
  expect(gradesOf(withRules(levelOf('wheel-1-revolving-door'), { wheels: [] })).exit).toBe('noWay');
});

test.each(['wheel-2-flags-ride', 'wheel-3-second-opinion', 'wheel-4-millrace'])(
  '%s cannot be crossed at its grade by one who keeps no marks, whatever the turn',
  (id) => {
    const { grade } = lessons.find((lesson) => lesson.id === id)!;
    const game = new MazeGame({ level: levelOf(id), seed: 0 });
    for (let idle = 0; idle < 20 && game.status === 'playing'; idle++) {
      const view = game.view();
      const knowledge = new Knowledge(evidenceOf(view));
      prove(knowledge, grade);
      const ways = knowledge
        .cellsThatAre(SAFE)
        .filter((cell) => isCovered(view, cell) || cell === view.exit)
        .map((cell) => wayTo(view, cell));
      const way = ways.find(Boolean);
      if (way) idle = -1;
      for (const move of way ?? [{ kind: 'wait' } as const]) game.play(move);
    }
    expect(game.status).toBe('playing');
  },
);
