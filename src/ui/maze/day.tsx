import { mazeOfDay } from '../../core/maze/day.ts';
import { awardOf } from '../../play/maze/statistics.ts';
import { t } from '../../systems/language.ts';
import type { DayPuzzle } from '../daily/puzzle.ts';
import { MazeSketch } from '../parts/art.tsx';

export const DAY: DayPuzzle = {
  mode: 'maze',
  Picture: () => <MazeSketch rows={['B.#.H', '#.#.#', '..!.E']} />,
  about(date) {
    const { rows, cols } = mazeOfDay(date).level;
    return `${rows}×${cols}`;
  },
  score(summary) {
    const { score, par } = summary;
    const { stars, medal } = awardOf(summary);
    return `${'⭐'.repeat(stars)}${medal ? '🏅' : ''} ${t(par === undefined ? 'stats.steps' : 'app.share.stepsAndPar', { count: score, par })}`;
  },
};
