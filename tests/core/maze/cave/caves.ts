import fc from 'fast-check';
import { DIRECTIONS } from '../../../../src/core/grid.ts';
import type { MazeMove } from '../../../../src/core/maze/moves.ts';
import { dice } from '../../../../src/core/random.ts';
import { setupOf } from '../levels.ts';

export const cave = (text: string) => setupOf(`mines: buried/${text}`);

/** Small caves with every twist, each cell drawn from `signs`. */
export const anyCave = (rows: number, cols: number, signs: string) =>
  fc.noBias(fc.nat()).map((seed) => {
    const roll = dice(seed, 0);
    const cells = Array.from({ length: rows * cols }, () => signs[roll(signs.length)]);
    const start = roll(cells.length);
    [...'BEG.'].forEach((sign, index) => (cells[(start + index * 5) % cells.length] = sign));
    const side = 2 + roll(2);
    const [top, left] = [roll(rows - side + 1), roll(cols - side + 1)];
    const vein = [...cells.keys()]
      .filter((cell) => !'#L'.includes(cells[cell]) && roll(5) === 0)
      .slice(0, 12);
    const lines = [
      roll(4) > 0 && `wheel: ${top},${left} ${top + side - 1},${left + side - 1}`,
      vein.length > 1 && `vein: ${vein.map((cell) => `${Math.floor(cell / cols)},${cell % cols}`).join(' ')}`,
      ...cells.join('').match(new RegExp(`.{${cols}}`, 'g'))!,
    ];
    return cave(lines.filter(Boolean).join('/'));
  });

export const anyCaveMoves = (maxLength: number) =>
  fc.noBias(
    fc.array(
      fc.constantFrom<MazeMove[]>(
        ...[...DIRECTIONS, ...DIRECTIONS].map((direction) => ({ kind: 'step' as const, direction })),
        { kind: 'wait' },
        { kind: 'h' },
        { kind: 'teleport', to: [1, 2] },
      ),
      { maxLength, size: 'max' },
    ),
  );
