import { ArrowRight, Clapperboard, Dices, Route, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { starLimits } from '../../core/maze/stars.ts';
import { address, go } from '../../systems/address.ts';
import { CAMPAIGN } from '../../play/maze/campaign.ts';
import { t } from '../../systems/language.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import { sentences } from '../../play/figures.ts';
import { showDialog } from '../dialog.tsx';
import { RandomMazeDialog } from './random-dialog.tsx';
import { share } from '../parts/share.tsx';
import { Button } from '../parts/buttons.tsx';
import { Stars } from '../parts/figures.tsx';
import type { Ending } from '../../play/ending.ts';
import { awardOf } from '../../play/maze/statistics.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import { DayLine, resultToShare } from '../daily/result.tsx';
import { DAY } from './day.tsx';

/** After the campaign's last level comes its map. */
export function nextLevelOf({ run: { label } }: MazeMatch): string | undefined {
  if (label.kind !== 'campaign') return undefined;
  const next = CAMPAIGN[CAMPAIGN.findIndex(({ id }) => id === label.name) + 1];
  return next ? address('maze', { campaign: next.id }) : '#/campaign';
}

export function shareMaze(match: MazeMatch): void {
  const { label, setup, address: own } = match.run;
  const board = label.kind === 'test' ? levelAddress(setup.level, setup.seed) : own;
  void share({ result: resultToShare(match, DAY), board, recording: match.ending.value?.recording });
}

export function MazeResult({ match, ending }: { match: MazeMatch; ending: Ending }): VNode {
  const { summary, newBest } = ending;
  const { id, score, par, kind, label } = summary;
  const award = awardOf(summary);
  const limits = par === undefined ? undefined : starLimits(par, label.kind === 'campaign');
  const best = match.best.value;
  const next = nextLevelOf(match);
  const verdict = (): string => {
    if (kind === 'assisted') return t('play.maze.assistedWin');
    if (!limits) return '';
    if (award.medal) return t('play.maze.atPar');
    const goal =
      award.stars === 3
        ? t('play.maze.forMedal', { par })
        : t('play.maze.forStar', { steps: award.stars === 2 ? limits.three : limits.two });
    return sentences(t('play.maze.overPar', { count: score - par! }), goal);
  };
  return (
    <section class="result" aria-labelledby="result">
      <Stars {...award} />
      <h2 id="result">{t('play.maze.wonIn', { count: score })}</h2>
      <p>
        {sentences(
          best !== undefined && t(newBest ? 'play.maze.yourBest' : 'play.bestSoFar', { score: best }),
          verdict(),
        )}
      </p>
      <div class="row">
        {next && (
          <Button
            icon={ArrowRight}
            label={t(next === '#/campaign' ? 'play.maze.toMap' : 'play.maze.nextLevel')}
            keys="confirm"
            href={next}
            primary
          />
        )}
        <Button
          icon={Clapperboard}
          label={t('play.review')}
          onClick={() => go(address('replay', { id, from: match.wayBack }))}
        />
        {match.par.state.value.kind === 'route' && (
          <Button
            icon={Route}
            label={t(par === undefined ? 'replay.bestRoute' : 'replay.parRoute')}
            onClick={() => go(address('replay', { id, route: 'par', from: match.wayBack }))}
          />
        )}
        {(label.kind === 'maze' || label.kind === 'random') && (
          <Button icon={Dices} label={t('app.menu.random')} onClick={() => showDialog(RandomMazeDialog)} />
        )}
        {!next && (
          <Button
            icon={Share2}
            label={t('app.share.title')}
            primary={match.dayLog.day !== undefined}
            onClick={() => shareMaze(match)}
          />
        )}
      </div>
      <DayLine match={match} puzzle={DAY} />
    </section>
  );
}
