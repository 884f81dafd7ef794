import type { VNode } from 'preact';
import type { PlayedRecording } from '../core/formats/recording.ts';
import type { Mode } from '../core/rules.ts';
import type { ScreenContext } from '../play/services.ts';
import type { ChallengeParts } from './challenge/parts.ts';
import type { DayPuzzle } from './daily/puzzle.ts';
import { DescentCard, MazeCard, MinesCard } from './menu/cards.tsx';
import type { Page, Screen } from './pages.ts';
import type { ModeStatistics } from './stats/mode.ts';

interface ModeParts {
  /** Its way in, on the menu. */
  Card(): VNode;
  screen(): Promise<Page>;
  replay(): Promise<{
    openReplay(replay: PlayedRecording, context: ScreenContext): Screen | Promise<Screen>;
  }>;
  statistics(): Promise<{ STATISTICS: ModeStatistics }>;
  day(): Promise<{ DAY: DayPuzzle }>;
  challenge(): Promise<{ CHALLENGE: ChallengeParts }>;
}

/** All that the shell knows of a mode. Its key is also its page in an address, and its title's in `app.scopes`. */
export const MODE_PARTS: Record<Mode, ModeParts> = {
  maze: {
    Card: MazeCard,
    screen: () => import('./maze/screen.tsx'),
    replay: () => import('./maze/replay.tsx'),
    statistics: () => import('./maze/statistics.tsx'),
    day: () => import('./maze/day.tsx'),
    challenge: () => import('./challenge/maze.tsx'),
  },
  mines: {
    Card: MinesCard,
    screen: () => import('./minesweeper/screen.tsx'),
    replay: () => import('./minesweeper/replay.tsx'),
    statistics: () => import('./minesweeper/statistics.tsx'),
    day: () => import('./minesweeper/day.tsx'),
    challenge: () => import('./challenge/mines.tsx'),
  },
  descent: {
    Card: DescentCard,
    screen: () => import('./descent/screen.tsx'),
    replay: () => import('./descent/replay.tsx'),
    statistics: () => import('./descent/statistics.tsx'),
    day: () => import('./descent/day.tsx'),
    challenge: () => import('./challenge/descent.tsx'),
  },
};
