// What the maze tells its player, in the browser and in the terminal alike.
import type { DescentEvent } from '../../core/descent/rules.ts';
import type { Bonus } from '../../core/maze/level.ts';
import { MINE_PENALTY } from '../../core/maze/step.ts';
import { type MazeView, shouldSpendH } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';

/** What a move did. A plain step is seen, not told, so this may be empty. */
export function describeMove(events: readonly DescentEvent[], after: MazeView): string {
  return [describeEvents(events, after), shouldSpendH(after) && t('maze.spendH')].filter(Boolean).join(' ');
}

/** The same without advice, for a game that is only watched. */
export function describeEvents(events: readonly DescentEvent[], after: MazeView): string {
  const hasTurned = events.some(({ kind }) => kind === 'turned');
  return events
    .filter(({ kind }) => kind !== 'waited' || !hasTurned)
    .map((event) => describeEvent(event, after))
    .filter(Boolean)
    .join(' ');
}

/** The answer to choosing a bonus that makes no move: one the bag lacks, or an R or an F. */
export function describeChoice(bonus: Bonus, view: MazeView): string | undefined {
  if (view.bag[bonus] === 0) return t('maze.lacks', { bonus: t(`play.thing.${bonus}`) });
  return bonus === 'R' || bonus === 'F' ? t(`maze.usedOnMeeting.${bonus}`) : undefined;
}

function describeEvent(event: DescentEvent, after: MazeView): string {
  switch (event.kind) {
    case 'walked':
    // The Descent tells its own.
    case 'descended':
    case 'paid':
    case 'gambled':
    case 'feat':
    case 'lostLife':
    case 'cleared':
    case 'ended':
      return '';
    case 'refused':
      if (event.reason === 'chooseDoor' || event.reason === 'noDoor' || event.reason === 'nothingToPay')
        return '';
      if (event.reason === 'over')
        return `${t('maze.won', { count: after.steps })} ${t('maze.refused.over')}`;
      return t(`maze.refused.${event.reason}`, { range: after.rules.teleport });
    case 'picked':
      return t(`maze.picked.${event.bonus}`);
    case 'exploded':
      return t('maze.exploded', { penalty: MINE_PENALTY });
    case 'refunded':
    case 'won':
      return t(`maze.${event.kind}`, { count: event.steps });
    default:
      return t(`maze.${event.kind}`);
  }
}
