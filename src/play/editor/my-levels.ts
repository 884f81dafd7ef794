import { type Level, parseLevel, writeLevel } from '../../core/maze/level.ts';
import type { Services } from '../services.ts';

/** `stay` names one stay in the editor, whose edits follow each other. */
export function keepLevel({ levels, clock }: Services, id: string, level: Level, stay: string): void {
  const [text, before] = [writeLevel(level), levels.get(id)];
  const edits = { ...before?.edits, [stay]: (before?.edits[stay] ?? 0) + 1 };
  if (text !== before?.text) levels.put(id, { text, savedAt: clock.now(), edits });
}

export function storedLevel({ levels }: Services, id: string): Level | undefined {
  const stored = levels.get(id);
  try {
    return stored && parseLevel(stored.text);
  } catch {
    levels.setAside(id);
    return undefined;
  }
}

/** The last edited comes first. */
export function latestLevels(services: Services): { id: string; level: Level }[] {
  const entries = services.levels.entries().sort(([, a], [, b]) => b.savedAt - a.savedAt);
  return entries.flatMap(([id]) => {
    const level = storedLevel(services, id);
    return level ? [{ id, level }] : [];
  });
}
