// How long the Descent's floors take to make, how much of a run is thought, and the ladder of bots.
import { type Course, DEPTHS, type Door, doorsOf } from '../src/core/descent/course.ts';
import { openDoor } from '../src/core/descent/floor.ts';
import type { DoorMove } from '../src/core/descent/moves.ts';
import { totalOf } from '../src/core/descent/rules.ts';
import { range } from '../src/core/math.ts';
import { type Effort, type Reading, playRun } from '../tests/core/descent/bots.ts';

const READINGS: Record<string, Reading> = {
  'single counts': 'easy',
  'pairs too': 'normal',
  everything: 'hard',
};

export function run({ long }: { long: boolean }): void {
  const seeds = range(long ? 40 : 10).map((index) => index + 1);
  const coursesAt = (depth: Course['depth']): Course[] =>
    seeds.map((seed) => ({ seed, depth, daily: false }));
  const made = new Map<number, { door: Door; move: DoorMove; milliseconds: number }>();
  const open = (door: Door): DoorMove => {
    if (!made.has(door.seed)) {
      const start = process.cpuUsage();
      const move = openDoor(door);
      const { user, system } = process.cpuUsage(start);
      made.set(door.seed, { door, move, milliseconds: Math.round((user + system) / 1000) });
    }
    return made.get(door.seed)!.move;
  };
  const play = (depth: Course['depth'], reading: Reading): ReturnType<typeof playRun>[] =>
    coursesAt(depth).map((course) => playRun(course, reading, open));

  console.log(
    `\nOf ${seeds.length} runs, by bots that guess when stuck: won, with every gem, and the mean gems`,
  );
  const rung = (depth: Course['depth'], reading: Reading): string => {
    const views = play(depth, reading).map(({ view }) => view);
    const won = views.filter(({ status }) => status === 'won');
    const whole = won.filter(({ floors }) => totalOf(floors, 'left') === 0);
    return `${won.length}, ${whole.length}, ${(sum(views.map(({ gems }) => gems)) / views.length).toFixed(1)}`;
  };
  console.table(
    tableOf(Object.keys(READINGS), (name) => tableOf(DEPTHS, (depth) => rung(depth, READINGS[name]))),
  );

  console.log('\nThe bot that reads everything (targets on Deep: a deduction in 8 steps, under 33% open)');
  console.table(
    tableOf(['gentle', 'deep'] as const, (depth) => {
      const runs = play(depth, 'hard');
      const total = (figure: keyof Effort): number => sum(runs.map(({ effort }) => effort[figure]));
      return {
        'steps a run': Math.round(total('steps') / runs.length),
        'steps a deduction': Number((total('steps') / total('deductions')).toFixed(1)),
        'over open ground': `${Math.round((100 * total('open')) / total('steps'))}%`,
        'turns waited': Math.round(total('turnsWaited') / runs.length),
        feats: Math.round(sum(runs.map(({ view }) => totalOf(view.floors, 'feats'))) / runs.length),
      };
    }),
  );

  console.log('\nCPU time to make one of their floors, in ms');
  const floors = doorsOf(coursesAt('deep')[0]).map(([{ floor }]) => `${floor}`);
  console.table(
    tableOf(floors, (floor) => {
      const times = [...made.values()]
        .filter(({ door }) => `${door.floor}` === floor)
        .map(({ milliseconds }) => milliseconds)
        .sort((a, b) => a - b);
      return { median: times[times.length >> 1], slowest: times.at(-1) };
    }),
  );
}

function tableOf<Key extends string>(keys: readonly Key[], valueOf: (key: Key) => unknown): object {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
