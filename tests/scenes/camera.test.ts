import { expect, test } from 'vitest';
import { Camera } from '../../src/scenes/camera.ts';

const EXPERT = { rows: 16, cols: 30 };
const LARGEST = { rows: 255, cols: 255 };

function open(board, width = 900, height = 600, ratio = 1) {
  const camera = new Camera(() => {});
  camera.viewport.fit(board, width, height, ratio, 64);
  camera.begin([board.rows >> 1, board.cols >> 1]);
  return { camera, viewport: camera.viewport };
}

const expectNear = (place, expected) => {
  expect(Math.abs(place[0] - expected[0])).toBeLessThan(0.1);
  expect(Math.abs(place[1] - expected[1])).toBeLessThan(0.1);
};

test('a step of zoom keeps the place under the mouse, or last pressed, or else at the centre', () => {
  const { camera, viewport } = open(LARGEST);
  camera.pan(2000, -1500);
  const { centre } = viewport;
  camera.step(1);
  expectNear(viewport.centre, centre);

  const pressed = { x: 100, y: 500 };
  const place = viewport.placeAt(pressed);
  camera.press(pressed);
  camera.step(1);
  expectNear(viewport.placeAt(pressed), place);

  camera.hover = { x: 800, y: 50 };
  const hovered = viewport.placeAt(camera.hover);
  camera.step(-1);
  camera.track([127, 127]);
  expectNear(viewport.placeAt(camera.hover), hovered);
});

test('steps go below Fit, down to 16 px, and stop at Fit on their way back', () => {
  const { camera, viewport } = open({ rows: 9, cols: 9 }, 1800, 1200, 2);
  const sizes = (way, count) => Array.from({ length: count }, () => (camera.step(way), viewport.chosenSize));
  expect(sizes(-1, 8)).toEqual([53, 43, 34, 27, 22, 17, 16, 16]);
  expect(sizes(1, 9)).toEqual([20, 25, 31, 39, 49, 61, undefined, 83, 96]);
});

test('a look at the map from afar is no cell size to keep', () => {
  const { camera, viewport } = open(LARGEST);
  camera.resize(16);
  expect(viewport).toMatchObject({ distant: false, chosenSize: 16 });
  camera.step(-1);
  expect(viewport).toMatchObject({ distant: true, chosenSize: undefined });
});

test('a remembered place is at the centre, wherever the cursor is, also in a window of another size', () => {
  const { camera, viewport } = open(LARGEST);
  camera.begin([127, 127], [30.5, 200]);
  camera.track([127, 127]);
  viewport.fit(LARGEST, 700, 1500, 2, 64);
  expectNear(viewport.centre, [30.5, 200]);
});

test('a hint moves the board only if it cannot be seen: after a pan, or from afar', () => {
  const { camera, viewport } = open(LARGEST);
  const { left, top } = viewport;
  camera.showHint([[119, 114]]);
  expect(viewport).toMatchObject({ left, top });

  camera.showHint([[3, 250]]);
  camera.track([127, 127]);
  expect(viewport.shows([3, 250])).toBe(true);

  camera.zoom(0.01, { x: 0, y: 0 });
  camera.showHint([[200, 7]]);
  expect([viewport.distant, viewport.shows([200, 7])]).toEqual([false, true]);
});

test('off the canvas there is no cell, though the board goes on', () => {
  const { camera, viewport } = open(EXPERT);
  camera.resize(64);
  expect(viewport.cellAt(899, 300)).toBeDefined();
  expect([viewport.cellAt(900, 300), viewport.cellAt(450, -1)]).toEqual([undefined, undefined]);
});

test('on a phone a size kept from a larger board leaves a small one at Fit', () => {
  const { camera, viewport } = open({ rows: 9, cols: 9 }, 1152, 1400, 3);
  camera.resize(16);
  expect([viewport.cell, viewport.chosenSize]).toEqual([128, undefined]);
});
