// A path preview in words.
import { isBonus } from '../../core/maze/level.ts';
import type { PathPreview, PreviewedMove } from '../../core/maze/preview/path.ts';
import { MINE_PENALTY } from '../../core/maze/step.ts';
import { type MazeView, isCovered } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { coordinates, sentences } from '../text/figures.ts';

/** Steps are counted from now, as on the board. `shuffles` is false for a level in which nothing moves. */
export function describeWay(
  view: MazeView,
  { moves, cost, unknownFrom }: PathPreview,
  shuffles: boolean,
): string {
  const known = shuffles ? moves.slice(0, unknownFrom) : moves;
  const happenings = known.flatMap((move) => {
    const told = [
      describeMeeting(move),
      shuffles && move.shuffles && t('play.way.shuffle'),
      move.turns && t('cave.wayTurns'),
      describeHop(view, move),
    ];
    const what = told.filter(Boolean).join(', ');
    return what ? [t('play.way.at', { step: move.steps - view.steps, what })] : [];
  });
  return sentences(
    t(moves.at(-1)?.cell === view.exit ? 'play.way.toExit' : 'play.way.cost', {
      count: cost,
      total: view.steps + cost,
    }),
    ...happenings,
    known.length < moves.length && t('play.way.unknown'),
    view.rules.covered
      ? isCovered(view, moves.at(-1)!.cell) &&
          view.signs[moves.at(-1)!.cell] === '.' &&
          t('descent.endsCovered')
      : view.rules.unseen && t('play.way.hidden'),
  );
}

function describeMeeting({ outcome, met }: PreviewedMove): string | undefined {
  const bonus = met && isBonus(met.sign) ? t(`play.thing.${met.sign}`) : undefined;
  return outcome && outcome !== 'walked' && outcome !== 'bumped'
    ? t(`play.way.${outcome}`, { bonus, penalty: MINE_PENALTY })
    : undefined;
}

export function describeHop(view: MazeView, { hop }: Pick<PreviewedMove, 'hop'>): string | undefined {
  if (!hop) return undefined;
  const { sign } = hop.item;
  const thing = t(`play.thing.${sign === '!' ? 'mine' : sign}`);
  return t('play.way.hop', { thing, place: coordinates(view, hop.to) });
}
