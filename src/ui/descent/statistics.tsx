import { DEPTHS } from '../../core/descent/course.ts';
import { readScore } from '../../core/descent/score.ts';
import { describeScore } from '../../play/descent/narration.ts';
import { DESCENT_COUNTING, giveUpDescent } from '../../play/descent/statistics.ts';
import { decimal, wholePercent } from '../../play/text/figures.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t, tOr } from '../../systems/language.ts';
import { Figure } from '../parts/figures.tsx';
import type { ModeStatistics } from '../stats/mode.ts';

export const STATISTICS: ModeStatistics = {
  ...DESCENT_COUNTING,
  groups: DEPTHS.map((name) => ({ kind: 'descent', name })),
  kinds: ['ordinary', 'assisted'],
  groupTitle: ({ kind, name }) =>
    kind === 'descent' ? tOr(`app.depths.${name}`, 'app.depths.old') : t('app.titles.dayDescent'),
  Figures: ({ totals: { games, wins, longestStreak } }) => (
    <>
      <Figure label={t('stats.winRate')}>{wholePercent(wins.length / games.length)}</Figure>
      <Figure label={t('stats.longestStreak')}>{longestStreak}</Figure>
      <Figure label={t('descent.mostGems')}>
        {games.reduce((most, { score }) => Math.max(most, readScore(score).gems), -Infinity)}
      </Figure>
    </>
  ),
  value: {
    mean: 'descent.meanGems',
    plot: 'descent.gems',
    unit: 1,
    format: (gems) => decimal(gems, Number.isInteger(gems) ? 0 : 1),
  },
  score: ({ score }) => describeScore(score),
  detail: ({ label, abandoned }) =>
    abandoned ? t('stats.abandoned') : label.kind === 'dayDescent' ? titleOf(label) : '',
  dismissed: giveUpDescent,
};
