import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt } from '../../src/core/grid.ts';
import { Viewport } from '../../src/scenes/viewport.ts';

test('at any size, zoom and pan, a followed cell is in sight and a click on it finds it', () => {
  const side = fc.integer({ min: 1, max: 255 });
  const pixels = fc.integer({ min: 300, max: 2500 });
  const scene = fc.record({
    rows: side,
    cols: side,
    width: pixels,
    height: pixels,
    ratio: fc.constantFrom(1, 1.25, 3),
    zoom: fc.constantFrom(0.1, 1, 2.5),
    pan: fc.integer({ min: -5000, max: 5000 }),
    row: fc.nat(),
    col: fc.nat(),
  });
  const property = fc.property(scene, ({ width, height, ratio, zoom, pan, row, col, ...board }) => {
    const viewport = new Viewport();
    const point: [number, number] = [row % board.rows, col % board.cols];
    viewport.fit(board, width, height, ratio, 64);
    viewport.zoom(zoom, { x: 100, y: 100 });
    viewport.pan(pan, -pan);
    viewport.follow(point);
    const [down, across] = viewport.orient(point);
    const [x, y] = [
      viewport.left + (across + 0.5) * viewport.cell,
      viewport.top + (down + 0.5) * viewport.cell,
    ];
    expect([x > 0, x < width, y > 0, y < height]).not.toContain(false);
    expect(viewport.cellAt(x, y)).toBe(cellAt(board, point));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
