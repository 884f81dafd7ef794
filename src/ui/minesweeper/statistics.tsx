import { LEVEL_NAMES } from '../../core/minesweeper/board.ts';
import { decimal, percent, seconds } from '../../play/figures.ts';
import { MINES_COUNTING } from '../../play/minesweeper/statistics.ts';
import { titleOf } from '../../play/titles.ts';
import { t } from '../../systems/language.ts';
import { Figure } from '../parts/figures.tsx';
import type { ModeStatistics } from '../stats/mode.ts';

export const STATISTICS: ModeStatistics = {
  ...MINES_COUNTING,
  groups: LEVEL_NAMES.map((kind) => ({ kind })),
  kinds: ['ordinary', 'noGuess', 'assisted'],
  groupTitle: titleOf,
  Figures: ({ totals: { games, wins, streak, longestStreak } }) => (
    <>
      <Figure label={t('stats.winRate')} testId="win-rate">
        {percent(wins.length / games.length)}
      </Figure>
      <Figure label={t('stats.streak')}>{streak}</Figure>
      <Figure label={t('stats.longestStreak')}>{longestStreak}</Figure>
    </>
  ),
  value: { mean: 'stats.meanTime', plot: 'stats.timePlot', unit: 1000, format: (time) => seconds(time, 1) },
  score: ({ score }) => seconds(score),
  detail({ won, bbbv, score }) {
    if (!won) return t('stats.lost');
    return bbbv && score > 0
      ? `${decimal((bbbv * 1000) / score, 2)} ${t('play.mines.bbbvPerSecond')}`
      : t('stats.won');
  },
};
