// Small boards are played by hints until the wanted pattern comes up, so a drill looks like real play.
import { cellsOf, indexesOf } from '../../deduction/proof.ts';
import { type Cell, area, distance, pointOf } from '../../grid.ts';
import { dice, draw } from '../../random.ts';
import type { PatternName } from '../solver/pattern-names.ts';
import { MinesGame } from '../rules.ts';
import { findHint } from '../solver/hint.ts';
import { cutDrill } from './cut.ts';
import { Face, type Position } from '../position.ts';
import { GridKnowledge } from '../solver/grid-knowledge.ts';
import type { PatternProof } from '../solver/pattern.ts';
import { type Drill, isTrivial } from './drill.ts';

const FIELD = { rows: 8, cols: 8, mines: 13 };
/** Many times what the rarest pattern takes. */
const MAX_BOARDS = 5000;

export function generateDrill(name: PatternName, seed: number): Drill {
  for (let board = 0; board < MAX_BOARDS; board++) {
    const drill = findInGame(name, draw(seed, board, 0));
    if (drill) return drill;
  }
  throw new Error(`No ${name} came up for seed ${seed}.`);
}

function findInGame(name: PatternName, seed: number): Drill | undefined {
  const roll = dice(seed, 1);
  const game = new MinesGame({ ...FIELD, seed });
  const play = (kind: 'reveal' | 'flag', cells: readonly Cell[]): void => {
    for (const cell of cells) game.play({ kind, at: pointOf(FIELD, cell) });
  };
  play('reveal', [roll(area(FIELD))]);
  while (game.status === 'playing') {
    const position = game.view();
    const hint = findHint(position, roll(area(FIELD)));
    if (!('pattern' in hint)) return undefined;
    const { pattern } = hint;
    const drill =
      pattern.name === name && cutDrill(position, name === 'single' ? widen(position, hint) : hint);
    if (drill && drill.explanation.pattern.name === name && !isTrivial(drill)) return drill;
    play('flag', pattern.mines);
    play('reveal', pattern.safe);
  }
  return undefined;
}

/** One number is no question, so its drill takes in the numbers near it, where each step leads to the next. */
function widen(position: Position, proof: PatternProof): PatternProof {
  const seen = new GridKnowledge(position);
  const [centre] = proof.pattern.numbers;
  const numbers = indexesOf(seen.clues()).filter((cell) => distance(position, cell, centre) <= 3);
  const showing = (face: number): Cell[] =>
    cellsOf(seen, numbers).filter((cell) => position.faces[cell] === face);
  const pattern = { ...proof.pattern, numbers, given: showing(Face.flag), unknown: showing(Face.covered) };
  return { ...proof, pattern };
}
