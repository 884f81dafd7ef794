import { ArrowRight, Clapperboard, Dices, Route } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Ending } from '../../play/session/ending.ts';
import { sentences } from '../../play/text/figures.ts';
import { campaignLevelOf } from '../../play/campaign/campaign.ts';
import { hasOtherSeeds } from '../../play/maze/entry.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import { describeAgainstPar } from '../../play/maze/misses.ts';
import { afterLevel } from '../../play/campaign/onward.ts';
import { routeNameOf } from '../../play/maze/review.ts';
import { awardOf } from '../../play/maze/statistics.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { ShareResult, type Sharing } from '../challenge/send.tsx';
import { DayLine } from '../daily/result.tsx';
import { showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Stars } from '../parts/figures.tsx';
import { DAY } from './day.tsx';
import { RandomMazeDialog } from './random-dialog.tsx';

interface Props {
  readonly match: MazeMatch;
  readonly sharing: Sharing;
  readonly ending: Ending;
  readonly nudge?: string | false;
  /** The number of a move that lost par through no fault of the player's. */
  readonly unseenLoss?: number;
}

export function MazeResult({
  match,
  sharing,
  ending: { summary, newBest },
  nudge,
  unseenLoss,
}: Props): VNode {
  const { id, score, label } = summary;
  const best = match.shownBest;
  const level = campaignLevelOf(label);
  const next = level && afterLevel(match.services, level);
  const goal = match.par.state.value;
  return (
    <section class="result" aria-labelledby="result">
      <Stars {...awardOf(summary)} />
      <h2 id="result">{t('play.maze.wonIn', { count: score })}</h2>
      <p>
        {sentences(
          describeAgainstPar(summary),
          match.view.bag.H > 0 && !summary.cave && !awardOf(summary).medal && t('play.maze.unspentH'),
          unseenLoss !== undefined && t('play.maze.unseenLoss', { number: unseenLoss }),
          best && (newBest ? t('play.maze.yourBest') : t('play.bestSoFar', { score: best })),
        )}
      </p>
      {nudge && !summary.cave && !awardOf(summary).medal && <p class="guide nudge">{nudge}</p>}
      <div class="row">
        {next && (
          <Button
            icon={ArrowRight}
            label={t(`play.maze.${next.kind}`)}
            keys="confirm"
            href={next.address}
            primary
          />
        )}
        {hasOtherSeeds(match.run) && (
          <Button
            icon={ArrowRight}
            label={t(label.kind === 'pocket' ? 'play.pocket.another' : 'play.maze.newSeed')}
            keys="confirm"
            onClick={() => void match.newSeed()}
            primary
          />
        )}
        <Button
          icon={Clapperboard}
          label={t('play.review')}
          onClick={() => go(address('replay', { id, from: match.wayBack }))}
        />
        {'moves' in goal && (
          <Button
            icon={Route}
            label={t(routeNameOf(goal))}
            onClick={() => go(address('replay', { id, route: 'par', from: match.wayBack }))}
          />
        )}
        {(label.kind === 'maze' || label.kind === 'random') && !hasOtherSeeds(match.run) && (
          <Button
            icon={Dices}
            label={t('app.menu.random')}
            onClick={() => showDialog(() => <RandomMazeDialog />)}
          />
        )}
        <ShareResult {...sharing} primary={match.dayLog.day !== undefined} />
      </div>
      <DayLine match={match} puzzle={DAY} />
    </section>
  );
}
