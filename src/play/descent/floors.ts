// Where a floor of the Descent is set, and how it shows in a result.
import type { Door } from '../../core/descent/course.ts';
import type { DescentMove, DoorMove } from '../../core/descent/moves.ts';
import { type DescentSetup, type DescentView, type FloorResult } from '../../core/descent/rules.ts';
import type { Turn } from '../../core/history.ts';
import { range } from '../../core/math.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { Summary } from '../../systems/storage/summary.ts';

/** By a floor's twists. */
const PLACES = {
  '': 'burrow',
  lanterns: 'gallery',
  veins: 'crystal',
  wheels: 'mill',
  'lanterns,veins': 'cave',
  'veins,wheels': 'magma',
  'lanterns,wheels': 'vault',
  'lanterns,veins,wheels': 'starfall',
} as const;

export type FloorPlace = (typeof PLACES)[keyof typeof PLACES];

export function floorPlace({ twists }: Pick<Door, 'twists'>): FloorPlace {
  return PLACES[twists.join() as keyof typeof PLACES];
}

/** The doors that a run took, the first floor's first. */
export function doorsTaken({ first }: DescentSetup, turns: readonly Turn<DescentMove>[]): DoorMove[] {
  return [first, ...turns.flatMap(({ move }) => (move.kind === 'door' ? [move] : []))];
}

type FloorSummary = NonNullable<Summary['floors']>[number];

export function outcomeOf({ cleared, explosions, gambles }: FloorResult): FloorSummary['outcome'] {
  if (!cleared) return 'stopped';
  return explosions > 0 ? 'exploded' : gambles > 0 ? 'gambled' : 'clean';
}

export function summariseFloors({ floors }: DescentView): FloorSummary[] {
  return floors.map((floor) => ({ gems: floor.found, hints: floor.hints, outcome: outcomeOf(floor) }));
}

const SQUARES = { clean: 'green', gambled: 'yellow', exploded: 'orange', stopped: 'red' } as const;

/** One for each floor, reached or not. */
export function squaresOf({ floors, length }: DescentView): Square[] {
  return range(length).map((index) => {
    const floor = floors.at(index);
    if (!floor) return 'blank';
    const square = SQUARES[outcomeOf(floor)];
    const fellShort = floor.left > 0 || floor.steps > (floor.old?.target ?? Infinity);
    return square === 'green' && fellShort ? 'blue' : square;
  });
}
