import { FLOORS } from '../../core/descent/doors.ts';
import { describeScore } from '../../play/descent/narration.ts';
import { t } from '../../systems/language.ts';
import type { DayPuzzle } from '../daily/puzzle.ts';
import { BuriedSketch } from '../parts/art.tsx';

export const DAY: DayPuzzle = {
  mode: 'descent',
  Picture: () => <BuriedSketch rows={['.B1?-', '..12-', '...1E']} />,
  about: () => t('descent.about', { floors: FLOORS }),
  score: ({ score }) => describeScore(score),
  emoji: ({ won }) => (won ? '💎' : '⛏️'),
};
