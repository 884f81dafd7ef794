// Grades, proven steps and hints in caves, against every layout that agrees with what the screen has shown.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isProven } from '../../../../src/core/deduction/analyse.ts';
import { Knowledge, SAFE } from '../../../../src/core/deduction/knowledge.ts';
import { GRADES } from '../../../../src/core/grade.ts';
import { beside } from '../../../../src/core/grid.ts';
import { countGambles, isProvenStep } from '../../../../src/core/maze/buried/gamble.ts';
import { gradesOf, needsTwist } from '../../../../src/core/maze/buried/grade.ts';
import { walkByHints } from '../../../../src/core/maze/buried/hinted-walk.ts';
import { mayHideMine } from '../../../../src/core/maze/view.ts';
import { parseMoves } from '../../../../src/core/maze/moves.ts';
import { MazeGame } from '../../../../src/core/maze/rules.ts';
import { evidenceOf } from '../../../../src/core/maze/solver/clues.ts';
import { played } from '../levels.ts';
import { anyCave, anyCaveMoves, cave } from './caves.ts';
import { CaveModel } from './model.ts';

test.each([
  ['wheel: 1,2 3,4/B...../...!.!/!..!../..!..E', 'wheels'],
  ['B..!.!/..!.../L...../..!..E', 'lanterns'],
  ['vein: 2,3 3,3 3,4/B...!./..!!../....!./.....E', 'veins'],
] as const)('single counts cross %s, and only with its %s', (text, twist) => {
  const { level } = cave(text);
  expect([gradesOf(level).exit, needsTwist(level, twist, 'easy')]).toEqual(['easy', true]);
});

test('a gem has a grade of its own, and one beyond the exit has no way', () => {
  expect(gradesOf(cave('B...G!/..#!.!/..!.../.....E').level).exit).toBe('easy');
  expect(gradesOf(cave('B...G!/..#!.!/..!.../.....E').level).gems).toEqual([{ cell: 4, grade: 'normal' }]);
  expect(gradesOf(cave('B.EG').level).gems).toEqual([{ cell: 3, grade: 'noWay' }]);
});

/** Whether some layout of the level's mines has one on this tile, and gives every count that was shown. */
function couldBeMined(model: CaveModel, tile: number) {
  const { signs } = model.level;
  const isEntered = (id: number) => model.grid.flat().find((other) => other.id === id)!.open;
  const free = [...signs].flatMap((sign, id) => ('.!'.includes(sign) && !isEntered(id) ? [id] : []));
  const gone = [...signs].flatMap((sign, id) => (sign === '!' && isEntered(id) ? [id] : []));
  const search = (chosen: number[], from: number, left: number): boolean =>
    left === 0
      ? chosen.includes(tile) &&
        model.shown.every(({ tiles, mines }) => tiles.filter((id) => chosen.includes(id)).length === mines)
      : free.slice(from).some((id, index) => search([...chosen, id], from + index + 1, left - 1));
  return search(gone, 0, free.filter((id) => signs[id] === '!').length);
}

test('a step is proven just when no layout that agrees with all that was shown has a mine there', () => {
  const met = { proven: 0, remembered: 0, gamble: 0 };
  fc.assert(
    fc.property(anyCave(4, 4, '........#L!!!!H'), anyCaveMoves(24), (setup, moves) => {
      const [game, model] = [new MazeGame(setup), new CaveModel(setup.level)];
      for (const move of moves) {
        const cell =
          move.kind === 'step' ? beside(setup.level, game.view().position, move.direction) : undefined;
        // Mostly keep off mines, so that games last.
        const isDodged = cell !== undefined && game.view(true).signs[cell] === '!' && game.steps % 3 > 0;
        for (const player of [game, model]) player.play(isDodged ? { kind: 'wait' } : move);
      }
      const view = game.view();
      fc.pre(view.status === 'playing');
      for (const cell of [...view.signs.keys()].filter((other) => mayHideMine(view, other))) {
        const isSafe = !couldBeMined(model, model.grid.flat()[cell].id);
        expect(isProvenStep(view, cell)).toBe(isSafe);
        met[
          !isSafe ? 'gamble' : isProven(new Knowledge(evidenceOf(view)), cell, SAFE) ? 'proven' : 'remembered'
        ]++;
      }
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(Math.min(...Object.values(met))).toBeGreaterThan(5);
});

test('to defuse a mine is a gamble, even a proven one', () => {
  expect(countGambles(cave('BF!GE/.....'), parseMoves('dddd'))).toBe(1);
  expect(countGambles(cave('B..GE'), parseMoves('dddd'))).toBe(0);
});

test('following hints reaches the exit and every gem that has a grade, with no gamble', () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(anyCave(5, 6, '..............#L!!!!G'), (setup) => {
      const { exit, gems } = gradesOf(setup.level);
      const { won, moves, hints } = walkByHints(setup);
      const isGraded = (grading: string) => GRADES.some((grade) => grade === grading);
      if (isGraded(exit)) expect(won).toBe(true);
      expect(played(setup, moves).view().cave!.gems).toBeGreaterThanOrEqual(
        gems.filter(({ grade }) => isGraded(grade)).length,
      );
      expect(countGambles(setup, moves)).toBe(0);
      // Only memory of earlier counts takes the hints where no grade leads.
      if (won && !isGraded(exit)) expect(hints.map(({ kind }) => kind)).toContain('remembered');
      for (const { kind } of hints) kinds.add(kind);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['exit', 'safe', 'wait']));
});

test('a long game is judged, if few of its steps enter covered ground', () => {
  expect(countGambles(cave('BF!GE/.....'), parseMoves(`${'da'.repeat(110_000)}dddd`))).toBe(1);
});
