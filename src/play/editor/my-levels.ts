import { type Level, parseLevel, writeLevel } from '../../core/maze/level.ts';
import type { Services } from '../services.ts';

export function keepLevel({ levels, clock }: Services, id: string, level: Level): void {
  levels.put(id, { text: writeLevel(level), savedAt: clock.now() });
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
