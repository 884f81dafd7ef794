// What a floor of the Descent is called, where it is set, and its colour in a result.
import { type Door, FLOORS } from '../../core/descent/doors.ts';
import type { DescentMove, DoorMove } from '../../core/descent/moves.ts';
import type { DescentSetup, DescentView, FloorResult } from '../../core/descent/rules.ts';
import type { Turn } from '../../core/history.ts';
import { range } from '../../core/range.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { Place } from '../places.ts';

const DEPTHS: readonly Place[] = ['burrow', 'cave', 'crystal', 'magma'];

export function placeOfFloor(floor: number): Place {
  return DEPTHS[Math.floor(((floor - 1) * DEPTHS.length) / FLOORS)];
}

export function nameOfFloor({ kind, grade }: Pick<Door, 'kind' | 'grade'>): string {
  return kind === 'shuffling' ? t('descent.shuffling') : t(`app.random.${grade}`);
}

/** The doors that a run took, the first floor's first. */
export function doorsTaken({ first }: DescentSetup, turns: readonly Turn<DescentMove>[]): DoorMove[] {
  return [first, ...turns.flatMap(({ move }) => (move.kind === 'door' ? [move] : []))];
}

/** One for each of the eight floors, reached or not. */
export function squaresOf({ floors, status }: DescentView): Square[] {
  const squareOf = (floor: FloorResult | undefined): Square => {
    if (!floor?.cleared) return floor && status === 'lost' ? 'red' : 'blank';
    return floor.explosions > 0 ? 'orange' : floor.metTarget ? 'green' : 'yellow';
  };
  return range(FLOORS).map((index) => squareOf(floors[index]));
}
