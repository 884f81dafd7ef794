// What the replays of a maze and of a Descent share: their pace, narration, picture and status line.
import type { MazeView } from '../../core/maze/view.ts';
import type { GameEvent } from '../../core/rules.ts';
import { t } from '../../systems/language.ts';
import type { MazePicture } from '../pictures.ts';
import type { Playback } from '../replay/playback.ts';
import { type Services, type ScreenContext, effectUntilLeft } from '../services.ts';
import type { Snapshot } from '../session/match.ts';
import { Announcer, type Words } from '../text/announcer.ts';
import { sentences } from '../text/figures.ts';
import { reachableIn } from './picture.ts';
import type { Features } from './played-maze.ts';
import { describeAround } from './surroundings.ts';
import { READING_PAUSE_MS, TURN_MS } from './turns.ts';

const MOVE_MS = 420;

/** A maze is not played against the clock, so its replays keep an even pace. They see each turn of the wheels out. */
export function moveDuration({ view, events }: Snapshot<GameEvent, MazeView>): number {
  if (view.cave?.beforeTurn) return READING_PAUSE_MS + TURN_MS + MOVE_MS;
  return events.some(({ kind }) => kind === 'waited') ? MOVE_MS / 4 : MOVE_MS;
}

/** Shows `wordsNow` at each move. While paused, it also tells a screen reader what lies around. */
export function narrateReplay<Move, Event extends GameEvent, View extends MazeView>(
  playback: Playback<Move, Event, View>,
  context: ScreenContext,
  wordsNow: () => Words,
): Announcer {
  const announcer = new Announcer();
  effectUntilLeft(context, () => {
    const { view } = playback.snapshot.value;
    const words = wordsNow();
    const isCutShort = playback.isAtEnd && view.status === 'playing';
    announcer.show(() => sentences(words(), isCutShort && t('replay.unfinished')));
    if (!playback.playing.value) announcer.announce(() => describeAround(view));
  });
  return announcer;
}

export function replayPicture(
  { view, events }: Pick<MazePicture, 'view' | 'events'>,
  features: Pick<Features, 'shuffles'>,
  { settings }: Services,
): MazePicture {
  const { preview } = settings.current.value;
  return { view, events, focus: view.position, preview, reachable: reachableIn(view, features) };
}

export function readingOf({ steps, bag }: MazeView): string {
  const held = Object.entries(bag).flatMap(([bonus, count]) => Array<string>(count).fill(bonus));
  const stepsTaken = t('stats.steps', { count: steps });
  return held.length > 0 ? `${stepsTaken} · ${t('play.maze.bag')}: ${held.join(' ')}` : stepsTaken;
}
