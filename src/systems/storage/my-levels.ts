import * as v from 'valibot';
import { Count, defineFormat } from '../../core/formats/envelope.ts';
import { type Level, parseLevel, writeLevel } from '../../core/maze/level.ts';
import { LocalStore } from './local-store.ts';

export const myLevels = new LocalStore(
  defineFormat('level', 1, v.object({ text: v.string(), savedAt: Count })),
);

export function keepLevel(id: string, level: Level): void {
  myLevels.put(id, { text: writeLevel(level), savedAt: Date.now() });
}

/** The last edited comes first. */
export function latestLevels(): { id: string; level: Level }[] {
  const entries = myLevels.entries().sort(([, a], [, b]) => b.savedAt - a.savedAt);
  return entries.flatMap(([id, { text }]) => {
    try {
      return [{ id, level: parseLevel(text) }];
    } catch {
      myLevels.setAside(id);
      return [];
    }
  });
}
