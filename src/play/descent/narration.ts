import { type Door, FLOORS, GEMS } from '../../core/descent/doors.ts';
import { type DescentEvent, type DescentView, readScore } from '../../core/descent/rules.ts';
import { t } from '../../systems/language.ts';
import { sentences } from '../text/figures.ts';
import { describeEvents, describeMove } from '../walk/narration.ts';
import { nameOfFloor } from './floors.ts';

/** What a move did. The bag goes down the stairs, so only the last floor reminds of an H. */
export function describeDescent(events: readonly DescentEvent[], after: DescentView): string {
  const has = (kind: DescentEvent['kind']): boolean => events.some((event) => event.kind === kind);
  if (has('descended') || after.status !== 'playing') return describeProgress(after);
  const told = (after.floor === FLOORS ? describeMove : describeEvents)(events, after);
  return sentences(told, has('lostLife') && t('descent.livesLeft', { count: after.lives }));
}

/** Where the run stands: on a floor, between two, or at its end. */
export function describeProgress({ floor, floors, status, steps, mines }: DescentView): string {
  const { kind, target, gems, metTarget } = floors.at(-1)!;
  if (status === 'lost') return t('descent.lostOn', { floor });
  if (status === 'playing') return t(`descent.arrived.${kind}`, { floor, count: mines, target });
  return sentences(
    t(metTarget ? 'descent.clearedInTarget' : 'descent.cleared', { floor, steps, target, count: gems }),
    t(floor < FLOORS ? 'descent.chooseDoor' : 'descent.bottom'),
  );
}

export function describeDoor(door: Door): string {
  const { index, rows, cols, grade, bonuses } = door;
  return t('descent.door', {
    number: index + 1,
    name: nameOfFloor(door),
    rows,
    cols,
    bonuses: [...bonuses].join(' '),
    count: GEMS[grade],
  });
}

export function describeScore(score: number): string {
  const { cleared, gems } = readScore(score);
  return `${t('descent.floorsOf', { cleared, floors: FLOORS })}, ${t('descent.gemCount', { count: gems })}`;
}
