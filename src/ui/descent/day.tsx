import { courseOfDay, lengthOf } from '../../core/descent/course.ts';
import { describeScore } from '../../play/descent/narration.ts';
import { t } from '../../systems/language.ts';
import type { DayPuzzle } from '../daily/puzzle.ts';
import { BuriedSketch } from '../parts/art.tsx';

export const DAY: DayPuzzle = {
  mode: 'descent',
  Picture: () => <BuriedSketch rows={['.B1?-', '..12-', '...1E']} />,
  about(date) {
    const course = courseOfDay(date);
    return t('descent.about', { floors: lengthOf(course), depth: t(`app.depths.${course.depth}`) });
  },
  score: ({ score }) => describeScore(score),
  emoji: ({ won }) => (won ? '⭐' : '⛏️'),
};
