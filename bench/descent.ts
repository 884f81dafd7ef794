// How long the Descent's floors take to make, what they ask of a player, and the ladder of bots' win rates.
import { type Door, FLOORS, doorsOf } from '../src/core/descent/doors.ts';
import { openDoor } from '../src/core/descent/floor.ts';
import type { DoorMove } from '../src/core/descent/moves.ts';
import { GRADES } from '../src/core/grade.ts';
import { walkByProof } from '../src/core/maze/buried/old-walk.ts';
import { type Reading, playRun } from '../tests/core/descent/bots.ts';

const READINGS: Record<string, Reading> = {
  'ignores the counts': 'nothing',
  'single numbers': 'easy',
  'pairs too': 'normal',
  everything: 'hard',
};

interface Floor {
  readonly door: Door;
  readonly move: DoorMove;
  readonly milliseconds: number;
}

export function run({ long }: { long: boolean }): void {
  const seeds = Array.from({ length: long ? 100 : 30 }, (_, index) => index + 1);
  const floors = seeds.flatMap((seed) =>
    Array.from({ length: FLOORS }, (_, index) => doorsOf(seed, index + 1))
      .flat()
      .map(make),
  );

  console.log(
    `\nFloors of ${seeds.length} Descents: CPU time (target: a hard median of 300 ms), and mean steps`,
  );
  const buried = floors.filter(({ door }) => door.kind === 'buried');
  console.table({
    ...Object.fromEntries(
      GRADES.map((grade) => [grade, describe(buried.filter(({ door }) => door.grade === grade))]),
    ),
    shuffling: describe(floors.filter(({ door }) => door.kind === 'shuffling')),
  });

  console.log('\nRuns won by bots that guess when stuck, and their mean gems');
  const made = new Map(floors.map(({ door, move }) => [door.seed, move]));
  const ladder = (reading: Reading, choice: 0 | 1): string => {
    const views = seeds.map((seed) => playRun(seed, reading, choice, (door) => made.get(door.seed)!).view);
    const won = views.filter(({ status }) => status === 'won').length;
    return `${won} of ${seeds.length}, ${mean(views.map(({ gems }) => gems))} gems`;
  };
  console.table(
    Object.fromEntries(
      Object.entries(READINGS).map(([name, reading]) => [
        name,
        { 'easier door': ladder(reading, 0), 'harder door': ladder(reading, 1) },
      ]),
    ),
  );
}

function make(door: Door): Floor {
  const start = process.cpuUsage();
  const move = openDoor(door);
  const { user, system } = process.cpuUsage(start);
  return { door, move, milliseconds: Math.round((user + system) / 1000) };
}

function describe(floors: readonly Floor[]): object {
  const times = floors.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  const stuckPoints = ({ door, move }: Floor): number =>
    door.kind === 'buried'
      ? walkByProof(move.level, door.grade).stuckPoints.filter(({ grade }) => grade === door.grade).length
      : 0;
  return {
    floors: floors.length,
    'median ms': times[times.length >> 1],
    'slowest ms': times.at(-1),
    'shortest way': mean(floors.map(({ door }) => door.rows + door.cols - 2)),
    target: mean(floors.map(({ move }) => move.target)),
    'times the grade is needed': mean(floors.map(stuckPoints)),
  };
}

function mean(values: readonly number[]): number {
  return Number((values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1));
}
