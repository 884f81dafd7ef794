import type { Recording } from '../core/formats/recording.ts';
import type { Mode } from '../core/rules.ts';
import type { ScreenContext } from '../play/services.ts';
import type { TextKey } from '../systems/text-keys.ts';
import type { DayPuzzle } from './daily/puzzle.ts';
import type { Page, Screen } from './pages.ts';
import type { ModeStatistics } from './stats/mode.ts';

interface ModeParts {
  readonly title: TextKey;
  screen(): Promise<Page>;
  replay(): Promise<{ openReplay(recording: Recording, context: ScreenContext): Screen | Promise<Screen> }>;
  statistics(): Promise<{ STATISTICS: ModeStatistics }>;
  day(): Promise<{ DAY: DayPuzzle }>;
}

/** All that the shell knows of a mode. Its key is also its page in an address. Each part loads on demand. */
export const MODE_PARTS: Record<Mode, ModeParts> = {
  maze: {
    title: 'app.scopes.maze',
    screen: () => import('./maze/screen.tsx'),
    replay: () => import('./maze/replay.tsx'),
    statistics: () => import('./maze/statistics.tsx'),
    day: () => import('./maze/day.tsx'),
  },
  mines: {
    title: 'app.scopes.mines',
    screen: () => import('./minesweeper/screen.tsx'),
    replay: () => import('./minesweeper/replay.tsx'),
    statistics: () => import('./minesweeper/statistics.tsx'),
    day: () => import('./minesweeper/day.tsx'),
  },
  descent: {
    title: 'app.scopes.descent',
    screen: () => import('./descent/screen.tsx'),
    replay: () => import('./descent/replay.tsx'),
    statistics: () => import('./descent/statistics.tsx'),
    day: () => import('./descent/day.tsx'),
  },
};
