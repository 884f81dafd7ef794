import { orderOfDay } from '../../core/maze/generate/pocket.ts';
import { awardOf } from '../../play/maze/statistics.ts';
import { t } from '../../systems/language.ts';
import type { DayPuzzle } from '../daily/puzzle.ts';
import { MazeSketch } from '../parts/art.tsx';
import { Stars } from '../parts/figures.tsx';

export const DAY: DayPuzzle = {
  mode: 'maze',
  Picture: () => <MazeSketch rows={['B..#H', '##.#.', '.!..E']} />,
  about: (date) => t(`app.random.${orderOfDay(date).difficulty}`),
  score: ({ score, par }) =>
    t(par === undefined ? 'stats.steps' : 'share.stepsAndPar', { count: score, par }),
  emoji(summary) {
    // Without its par, as after a failed search, the stars are not known.
    if (summary.par === undefined) return '🏁';
    const { stars, medal } = awardOf(summary);
    return '⭐'.repeat(stars) + (medal ? '🏅' : '');
  },
  Award: ({ summary }) => <>{summary.par !== undefined && <Stars {...awardOf(summary)} />}</>,
};
