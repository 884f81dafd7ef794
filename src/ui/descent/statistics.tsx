import { readScore } from '../../core/descent/rules.ts';
import { describeScore } from '../../play/descent/narration.ts';
import { DESCENT_COUNTING, giveUpDescent } from '../../play/descent/statistics.ts';
import { decimal, wholePercent } from '../../play/text/figures.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t } from '../../systems/language.ts';
import { Figure } from '../parts/figures.tsx';
import type { ModeStatistics } from '../stats/mode.ts';

export const STATISTICS: ModeStatistics = {
  ...DESCENT_COUNTING,
  groups: [{ kind: 'descent' }],
  kinds: ['ordinary', 'assisted'],
  groupTitle: () => t('descent.allRuns'),
  Figures: ({ totals: { games, wins, longestStreak } }) => (
    <>
      <Figure label={t('stats.winRate')}>{wholePercent(wins.length / games.length)}</Figure>
      <Figure label={t('stats.longestStreak')}>{longestStreak}</Figure>
      <Figure label={t('descent.mostGems')}>
        {games.reduce((most, { score }) => Math.max(most, readScore(score).gems), 0)}
      </Figure>
    </>
  ),
  value: {
    mean: 'descent.meanFloors',
    plot: 'descent.floorsPlot',
    unit: 1,
    format: (floors) => decimal(floors, Number.isInteger(floors) ? 0 : 1),
  },
  score: ({ score }) => describeScore(score),
  detail: ({ label, abandoned }) =>
    abandoned ? t('stats.abandoned') : label.kind === 'dayDescent' ? titleOf(label) : '',
  dismissed: giveUpDescent,
};
