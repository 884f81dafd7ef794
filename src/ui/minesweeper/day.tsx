import { dayPlan } from '../../core/minesweeper/generate/daily.ts';
import { seconds } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import type { DayPuzzle } from '../daily/puzzle.ts';
import { MinesSketch } from '../parts/art.tsx';

export const DAY: DayPuzzle = {
  mode: 'mines',
  Picture: () => <MinesSketch rows={['001F-', '0122-', '01F--']} />,
  about(date) {
    const { field, grade } = dayPlan(date);
    return `${field.rows}×${field.cols} · ${t(`app.random.${grade}`)}`;
  },
  score: ({ won, score }) => t(won ? 'daily.clearedIn' : 'daily.lostAfter', { time: seconds(score, 1) }),
  emoji: ({ won }) => (won ? '🚩' : '💥'),
};
