import type { Recording } from '../../core/formats/recording.ts';
import { Problem } from '../../core/problem.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import { readReplayData } from '../../play/replay/link.ts';
import type { ScreenContext } from '../../play/services.ts';
import { noteReview } from '../../play/session/unfinished.ts';
import { required } from '../../systems/address.ts';
import { MODE_PARTS } from '../modes.ts';
import type { Screen } from '../pages.ts';

export async function open(context: ScreenContext): Promise<Screen> {
  if (context.params.has('bot')) return (await import('../minesweeper/replay.tsx')).openBot(context);
  const recording = await find(context);
  const { openReplay } = await MODE_PARTS[RULEBOOK[recording.rules].mode].replay();
  context.leaving.throwIfAborted();
  return openReplay(recording, context);
}

async function find({ params, services }: ScreenContext): Promise<Recording> {
  const id = params.get('id');
  if (id === null) return readReplayData(required(params, 'data'));
  const game = await services.archive.game(id);
  if (!game) throw new Problem('noSuchGame');
  noteReview(services, game.summary);
  // The first release kept a game's label in its summary alone.
  return { label: game.summary.label, ...game.recording };
}
