import type { Door } from '../../core/descent/course.ts';
import type { DescentEvent, DescentView, FloorResult } from '../../core/descent/rules.ts';
import { readScore } from '../../core/descent/score.ts';
import { isBonus } from '../../core/maze/level.ts';
import { t, tOr } from '../../systems/language.ts';
import { sentences } from '../text/figures.ts';
import { describeEvents } from '../walk/narration.ts';
import { outcomeOf, floorPlace } from './floors.ts';

/** What a move did. */
export function describeDescent(events: readonly DescentEvent[], after: DescentView): string {
  const has = (kind: DescentEvent['kind']): boolean => events.some((event) => event.kind === kind);
  if (has('descended') || after.status !== 'playing') return describeProgress(after);
  const isFirstGamble = after.floors.at(-1)!.gambles === 1;
  const gamble = after.depth === 'oath' ? 'oath' : isFirstGamble ? 'first' : 'again';
  return sentences(
    has('feat') && t('descent.feat'),
    has('paid') && t('descent.paid'),
    describeEvents(events, after),
    has('gambled') && !has('exploded') && t(`descent.gambled.${gamble}`),
    has('lostLife') && t('descent.livesLeft', { count: after.lives }),
  );
}

/** Where the run stands: on a floor, between two, or at its end. */
export function describeProgress(view: DescentView): string {
  const { floor, length, status, doors, lives } = view;
  const result = view.floors.at(-1)!;
  const { old, steps, bonus } = result;
  if (status === 'lost') return t('descent.lostOn', { floor });
  if (status === 'playing') return old ? t('descent.old.arrived', { floor, ...old }) : describeArrival(view);
  return sentences(
    old
      ? t('descent.old.cleared', { floor, steps, count: bonus })
      : t(`descent.cleared.${bonus > 0 ? 'clean' : 'gambled'}`, { floor }),
    floor === length ? !old && t('descent.forLives', { count: lives }) : describeWayOn(doors),
  );
}

export function describeWayOn(doors: readonly Door[]): string {
  return t(doors.length > 1 ? 'descent.chooseDoor' : 'descent.goOn');
}

function describeArrival({ floor, length, floors, depth }: DescentView): string {
  const beat = floor === length ? 'last' : length < 7 ? `day${floor}` : floor;
  return sentences(
    t('descent.arrived', { floor, place: t(`descent.places.${floorPlace(floors.at(-1)!)}.name`) }),
    tOr(`descent.story.${beat}`, 'descent.story.2'),
    floor === 1 && depth === 'oath' && t('descent.sworn'),
  );
}

export function describeDoor(door: Door): string {
  const { index, rows, cols, bonuses } = door;
  const { name, asks } = wordsOf(door);
  return sentences(
    t('descent.door', { number: index + 1, name, asks, rows, cols }),
    bonuses !== '' &&
      t('descent.liesThere', {
        bonuses: [...bonuses]
          .filter(isBonus)
          .map((bonus) => t(`play.thing.${bonus}`))
          .join(', '),
      }),
  );
}

/** A floor's name, and the kind of thinking that it asks for. */
export function wordsOf(door: Door): { name: string; asks: string } {
  const place = floorPlace(door);
  const name = door.old ? t(`app.random.${door.grade}`) : t(`descent.places.${place}.name`);
  return { name, asks: t(`descent.places.${place}.asks`) };
}

/** How a floor went, in a few words. */
export function describeFloor(result: FloorResult, floor: number): string {
  const { old, steps, found, left } = result;
  if (old) return t('descent.review.floor', { floor, count: steps, target: old.target });
  const outcome = t(`descent.outcomes.${outcomeOf(result)}`);
  return t('descent.floorResult', { floor, found, count: found + left, outcome });
}

export function describeScore(score: number): string {
  const { length, cleared, gems, steps } = readScore(score);
  return [
    t('descent.floorsOf', { cleared, floors: length }),
    t('descent.gemCount', { count: gems }),
    ...(steps === undefined ? [] : [t('stats.steps', { count: steps })]),
  ].join(', ');
}
