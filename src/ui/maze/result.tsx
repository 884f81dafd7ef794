import { ArrowRight, Clapperboard, Dices, Route, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { starLimits } from '../../core/maze/stars.ts';
import { address, go, linkTo } from '../../systems/address.ts';
import { CAMPAIGN } from '../../play/maze/campaign.ts';
import { t } from '../../systems/language.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import { sentences } from '../../play/figures.ts';
import { dailyResult } from '../../play/daily.ts';
import { showDialog } from '../dialog.tsx';
import { RandomMazeDialog } from './random-dialog.tsx';
import { share } from '../parts/share.tsx';
import { Button } from '../parts/buttons.tsx';
import { Stars } from '../parts/figures.tsx';
import type { Ending } from '../../play/ending.ts';
import { awardOf } from '../../play/maze/statistics.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { levelAddress } from '../../play/maze/entry.ts';

/** After the campaign's last level comes its map. */
export function nextLevelOf({ run: { label } }: MazeMatch): string | undefined {
  if (label.kind !== 'campaign') return undefined;
  const next = CAMPAIGN[CAMPAIGN.findIndex(({ id }) => id === label.name) + 1];
  return next ? address('maze', { campaign: next.id }) : '#/campaign';
}

export function shareMaze({ run, services, ending: { value: ending } }: MazeMatch): void {
  const streak = services.records.streak('maze', services.clock.today());
  const result =
    ending && run.label.kind === 'dailyMaze'
      ? dailyResult(ending.summary, scoreOf(ending.summary), streak, linkTo(run.address))
      : undefined;
  const board = run.label.kind === 'test' ? levelAddress(run.setup.level, run.setup.seed) : run.address;
  void share({ result, board, recording: ending?.recording });
}

function scoreOf(summary: Summary): string {
  const { score, par } = summary;
  const { stars, medal } = awardOf(summary);
  return `${'⭐'.repeat(stars)}${medal ? '🏅' : ''} ${t(par === undefined ? 'stats.steps' : 'app.share.stepsAndPar', { count: score, par })}`;
}

export function MazeResult({ match, ending }: { match: MazeMatch; ending: Ending }): VNode {
  const { summary, newBest } = ending;
  const { id, score, par, kind, label } = summary;
  const award = awardOf(summary);
  const limits = par === undefined ? undefined : starLimits(par, label.kind === 'campaign');
  const best = match.best.value;
  const next = nextLevelOf(match);
  const days =
    label.kind === 'dailyMaze' ? match.services.records.streak('maze', match.services.clock.today()) : 0;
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
          days > 0 && `${t('app.streak', { count: days })}.`,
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
            primary={label.kind === 'dailyMaze'}
            onClick={() => shareMaze(match)}
          />
        )}
      </div>
    </section>
  );
}
