import type { Recording } from '../../core/formats/recording.ts';
import { Problem } from '../../core/problem.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import { readReplayData } from '../../play/replay/link.ts';
import type { Visit } from '../../play/services.ts';
import { noteReview } from '../../play/session/unfinished.ts';
import { required } from '../../systems/address.ts';
import { MODE_PARTS } from '../modes.ts';
import type { Screen } from '../pages.ts';

export async function open(visit: Visit): Promise<Screen> {
  if (visit.params.has('bot')) return (await import('../minesweeper/replay.tsx')).openBot(visit);
  const recording = await find(visit);
  const { openReplay } = await MODE_PARTS[RULEBOOK[recording.rules].mode].replay();
  visit.leaving.throwIfAborted();
  return openReplay(recording, visit);
}

async function find({ params, services }: Visit): Promise<Recording> {
  const id = params.get('id');
  if (id === null) return readReplayData(required(params, 'data'));
  const game = await services.archive.game(id);
  if (!game) throw new Problem('noSuchGame');
  noteReview(services, game.summary);
  // The first release kept a game's label in its summary alone.
  return { label: game.summary.label, ...game.recording };
}
