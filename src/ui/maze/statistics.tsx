import { mean } from '../../core/math.ts';
import { decimal } from '../../play/text/figures.ts';
import { MAZE_COUNTING, awardOf, overPar, provePars } from '../../play/maze/statistics.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t, tOr } from '../../systems/language.ts';
import { records } from '../../systems/storage/browser.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { Figure, Stars } from '../parts/figures.tsx';
import type { ModeStatistics } from '../stats/mode.ts';

/** A game can come in under a target. */
function signed(steps: number, digits: number): string {
  return `${steps < 0 ? '−' : '+'}${decimal(Math.abs(steps), digits)}`;
}

export const STATISTICS: ModeStatistics = {
  ...MAZE_COUNTING,
  groups: [{ kind: 'classic' }, { kind: 'campaign' }, { kind: 'dailyMaze' }],
  kinds: ['ordinary', 'assisted'],
  groupTitle: ({ kind }) => tOr(`stats.groups.${kind}`, 'stats.groups.maze'),
  Figures({ totals: { wins }, group: { kind } }) {
    const fewest = kind === 'classic' || kind === 'freeClassic' ? records.get(RECORD[kind]) : undefined;
    const awards = wins.map(awardOf);
    return (
      <>
        <Figure label={t('stats.meanStars')}>
          {decimal(mean(awards.map(({ stars }) => stars)) ?? 0, 1)}
        </Figure>
        <Figure label={t('stats.medals')}>{awards.filter(({ medal }) => medal).length}</Figure>
        {fewest !== undefined && wins[0]?.kind === 'ordinary' && (
          <Figure label={t('stats.fewestSteps')}>{fewest}</Figure>
        )}
      </>
    );
  },
  value: {
    mean: 'stats.meanOverPar',
    plot: 'stats.overParPlot',
    unit: 1,
    format: (steps) => signed(steps, 1),
  },
  score: ({ score }) => t('stats.steps', { count: score }),
  detail: (game) =>
    [overPar(game) !== undefined && signed(overPar(game)!, 0), titleOf(game.label)]
      .filter(Boolean)
      .join(' · '),
  award: (game) => <Stars {...awardOf(game)} />,
  complete: provePars,
};
