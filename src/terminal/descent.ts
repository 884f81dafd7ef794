// What the command says of a Descent: the floors of a seed, and the figures of a replay.
import { type Depth, courseOfDay, doorsOf } from '../core/descent/course.ts';
import { openDoor } from '../core/descent/floor.ts';
import { playDescent, totalOf } from '../core/descent/rules.ts';
import type { Recording } from '../core/formats/recording.ts';
import { writeLevel } from '../core/maze/level.ts';
import { t } from '../systems/language.ts';
import type { Terminal } from './terminal.ts';

export function printDescent(
  terminal: Terminal,
  { seed, depth = 'gentle', day, json }: { seed: number; depth?: Depth; day?: string; json?: boolean },
): void {
  const course = day ? courseOfDay(day) : { seed, depth, daily: false };
  const floors = doorsOf(course).map((doors) =>
    doors.map((door) => ({
      twists: door.twists,
      grade: door.grade,
      level: writeLevel(openDoor(door).level),
    })),
  );
  if (json) return terminal.printJson({ seed: course.seed, depth: course.depth, floors });
  const texts = floors.flatMap((doors, above) =>
    doors.map(({ grade, level }, index) => {
      const place = { floor: above + 1, door: index + 1, grade };
      return `name: ${t(`terminal.generate.${doors.length > 1 ? 'door' : 'floor'}`, place)}\n${level}`;
    }),
  );
  terminal.print(texts.join('\n\n'));
}

export function factsOfDescent(recording: Recording): Record<string, string | number | undefined> {
  const { setup, history } = playDescent(recording);
  const { status } = history.game;
  const { length, cleared, gems, lives, floors } = history.game.view();
  const tallies = (['steps', 'gambles', 'explosions', 'hints'] as const).map((figure) => [
    figure,
    // `descent/1` judged no step and sold no hint.
    setup.depth === 'old' && (figure === 'gambles' || figure === 'hints')
      ? undefined
      : totalOf(floors, figure),
  ]);
  return {
    format: 'mazesweeper',
    rules: recording.rules,
    seed: setup.seed,
    depth: setup.depth === 'old' ? undefined : setup.depth,
    floors: length,
    cleared,
    gems,
    lives,
    ...Object.fromEntries(tallies),
    seconds: recording.time / 1000,
    outcome: status === 'playing' ? 'unfinished' : status,
  };
}
