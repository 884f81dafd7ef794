// What Minesweeper tells its player: moves and surroundings.
import { type Cell, type Point, cellAt, contains, pointOf } from '../../core/grid.ts';
import { Face, type Position, isRevealed } from '../../core/minesweeper/position.ts';
import type { MinesEvent } from '../../core/minesweeper/rules.ts';
import { t } from '../../systems/language.ts';
import { offsetOnBoard } from '../../systems/upright.ts';
import { percent, coordinates, sentences } from '../text/figures.ts';

const FACE_NAMES = Object.fromEntries(
  Object.entries(Face).map(([name, face]) => [face, name as keyof typeof Face]),
);

export function describeCell(position: Position, cell: Cell, odds?: Float64Array): string {
  const face = position.faces[cell];
  const told = t('play.side', { direction: coordinates(position, cell), thing: describeFace(face) });
  return sentences(told, odds && !isRevealed(face) && t('play.mines.chance', { risk: percent(odds[cell]) }));
}

/** The eight neighbours, a row at a time. */
export function describeNeighbours(position: Position, cell: Cell): string {
  const [row, col] = pointOf(position, cell);
  const rows = [-1, 0, 1].map((down) => {
    const points = (down === 0 ? [-1, 1] : [-1, 0, 1])
      .map((across) => offsetOnBoard([down, across]))
      .map((offset): Point => [row + offset[0], col + offset[1]]);
    const faces = points.map((point) =>
      contains(position, point)
        ? describeFace(position.faces[cellAt(position, point)])
        : t('play.thing.edge'),
    );
    return faces.join(', ');
  });
  return t('play.mines.around', { above: rows[0], beside: rows[1], below: rows[2] });
}

export function describeMove(events: readonly MinesEvent[], after: Position): string {
  return sentences(...events.map((event) => describeEvent(event, after)));
}

function describeEvent(event: MinesEvent, after: Position): string {
  switch (event.kind) {
    case 'refused':
      return event.reason === 'unchanged' ? '' : t(`play.mines.refused.${event.reason}`);
    case 'revealed':
      return event.cells.length === 1
        ? describeCell(after, event.cells[0])
        : t('play.mines.opened', { count: event.cells.length });
    case 'marked':
      return t(`play.mines.marked.${event.mark}`, { place: coordinates(after, event.cell) });
    case 'lost':
      return t('play.mines.lost', { place: coordinates(after, event.cells[0]) });
    case 'won':
      return '';
  }
}

function describeFace(face: number): string {
  return isRevealed(face) ? String(face) : t(`play.face.${FACE_NAMES[face]}`);
}
