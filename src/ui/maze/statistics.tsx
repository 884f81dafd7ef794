import { decimal } from '../../play/figures.ts';
import { MAZE_COUNTING, awardOf, overPar, provePars } from '../../play/maze/statistics.ts';
import { mean } from '../../play/statistics.ts';
import { titleOf } from '../../play/titles.ts';
import { t, tOr } from '../../systems/language.ts';
import { Figure, Stars } from '../parts/figures.tsx';
import type { ModeStatistics } from '../stats/mode.ts';

export const STATISTICS: ModeStatistics = {
  ...MAZE_COUNTING,
  groups: [{ kind: 'classic' }, { kind: 'campaign' }, { kind: 'dailyMaze' }],
  kinds: ['ordinary', 'assisted'],
  groupTitle: ({ kind }) => tOr(`stats.groups.${kind}`, 'stats.groups.maze'),
  Figures({ totals: { wins } }) {
    const awards = wins.map(awardOf);
    return (
      <>
        <Figure label={t('stats.meanStars')}>
          {decimal(mean(awards.map(({ stars }) => stars)) ?? 0, 1)}
        </Figure>
        <Figure label={t('stats.medals')}>{awards.filter(({ medal }) => medal).length}</Figure>
      </>
    );
  },
  value: {
    mean: 'stats.meanOverPar',
    plot: 'stats.overParPlot',
    unit: 1,
    format: (steps) => `+${decimal(steps, 1)}`,
  },
  score: ({ score }) => t('stats.steps', { count: score }),
  detail: (game) =>
    [overPar(game) !== undefined && `+${overPar(game)}`, titleOf(game.label)].filter(Boolean).join(' · '),
  award: (game) => <Stars {...awardOf(game)} />,
  complete: provePars,
};
