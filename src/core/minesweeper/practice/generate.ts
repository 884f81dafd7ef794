// Small boards are played by hints until the wanted pattern comes up, so a drill looks like real play.
import { type Cell, area, pointOf } from '../../grid.ts';
import { dice, draw } from '../../random.ts';
import type { PatternName } from '../solver/pattern-names.ts';
import { MinesGame } from '../rules.ts';
import { findHint } from '../solver/hint.ts';
import { cutDrill } from './cut.ts';
import type { Drill } from './drill.ts';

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
    // A lone covered cell leaves nothing to choose.
    const drill = pattern.name === name && pattern.unknown.length > 1 && cutDrill(position, hint);
    if (drill && drill.explanation.pattern.name === name) return drill;
    play('flag', pattern.mines);
    play('reveal', pattern.safe);
  }
  return undefined;
}
