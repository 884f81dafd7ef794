import { describe, expect, it } from 'vitest';
import { Face } from '../../../src/core/minesweeper/position.ts';
import { parsePosition, positionFromGrid, writePosition } from '../../../src/core/minesweeper/notation.ts';

const TEXT = 'mines: 2\n01-\n12F';

describe('a position', () => {
  it('reads numbers, covered cells and flags', () => {
    const faces = Uint8Array.of(0, 1, Face.covered, 1, 2, Face.flag);
    expect(parsePosition(TEXT)).toEqual({ rows: 2, cols: 3, mines: 2, faces });
    expect(writePosition(parsePosition(TEXT))).toBe(TEXT);
  });

  it('reads the same from a spreadsheet and from the library', () => {
    expect(parsePosition('Mines,2,\r\n0,1,-\r\n1,2,f\r\n')).toEqual(parsePosition(TEXT));
    expect(positionFromGrid({ mines: 2, grid: ['01-', '12F'] })).toEqual(parsePosition(TEXT));
  });

  it('writes question marks and shown mines as covered', () => {
    const faces = Uint8Array.of(Face.question, Face.mine, Face.hit);
    expect(writePosition({ rows: 1, cols: 3, mines: 2, faces })).toBe('mines: 2\n---');
  });

  it.each([
    ['1-\n--', 'noMinesHeader'],
    ['mines: few\n1-', 'badMinesTotal'],
    ['mines: 1', 'noRows'],
    ['mines: 1\n1--\n--', 'raggedRow'],
    ['mines: 1\n1--\n-9-', 'unknownSign'],
    ['mines: 2\n1-', 'minesDoNotFit'],
  ])('refuses %j', (text, code) => {
    expect(() => parsePosition(text)).toThrow(expect.objectContaining({ code }));
  });

  it.each([
    { mines: -1, grid: ['-'] },
    { mines: 0.5, grid: ['-'] },
    { mines: 1, grid: ['--', '', '--'] },
    { mines: 1, grid: ['title', '1-'] },
  ])('refuses the grid %j', (grid) => {
    expect(() => positionFromGrid(grid)).toThrow(expect.objectContaining({ code: 'badPosition' }));
  });
});
