import fc from 'fast-check';
import { DIRECTIONS } from '../../../src/core/grid.ts';
import { type LevelRules, levelRules } from '../../../src/core/maze/level-rules.ts';
import { parseLevel } from '../../../src/core/maze/level.ts';
import { type MazeMove, parseMoves } from '../../../src/core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../../../src/core/maze/rules.ts';
import { MAX_SEED } from '../../../src/core/random.ts';

/** A level on one line, with `/` between its rows and headers. */
export function setupOf(text: string, seed = 0): MazeSetup {
  return { level: parseLevel(text.replaceAll('/', '\n')), seed };
}

export function played(setup: MazeSetup, moves: string | readonly MazeMove[]): MazeGame {
  const game = new MazeGame(setup);
  for (const move of typeof moves === 'string' ? parseMoves(moves) : moves) game.play(move);
  return game;
}

/** Levels of up to `rows` × `cols`, each cell drawn from `signs`, with B and E anywhere. */
export function anySetup(rows: number, cols: number, signs: string): fc.Arbitrary<MazeSetup> {
  const sizes = fc.record({
    rows: fc.integer({ min: 1, max: rows }),
    cols: fc.integer({ min: 3, max: cols }),
  });
  return fc.noBias(
    sizes.chain((size) => {
      const cells = size.rows * size.cols;
      return fc
        .record({
          drawn: fc.array(fc.constantFrom(...signs), { minLength: cells, maxLength: cells }),
          places: fc.shuffledSubarray([...Array(cells).keys()], { minLength: 3, maxLength: 3 }),
          teleport: fc.constantFrom<LevelRules['teleport'][]>(0, 1, 2, 2, 3, 'anywhere'),
          hidden: fc.boolean(),
          seed: fc.nat(MAX_SEED),
        })
        .map(({ drawn, places, teleport, hidden, seed }) => {
          const filled = drawn.map((sign, cell) => 'BE.'[places.indexOf(cell)] ?? sign);
          return {
            level: {
              ...size,
              rules: levelRules({ teleport, mines: hidden ? 'hidden' : 'visible' }),
              signs: filled.join(''),
            },
            seed,
          };
        });
    }),
  );
}

/** Moves of every kind, with teleports up to one cell off the board. */
export function anyMoves(side: number, maxLength: number): fc.Arbitrary<MazeMove[]> {
  const place = fc.integer({ min: -1, max: side });
  const move: fc.Arbitrary<MazeMove> = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(...DIRECTIONS).map((direction) => ({ kind: 'step' as const, direction })),
    },
    { weight: 1, arbitrary: fc.constant({ kind: 'h' as const }) },
    { weight: 2, arbitrary: fc.tuple(place, place).map((to) => ({ kind: 'teleport' as const, to })) },
  );
  return fc.noBias(fc.array(move, { maxLength, size: 'max' }));
}
