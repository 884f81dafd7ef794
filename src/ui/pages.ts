import type { VNode } from 'preact';
import { Problem, excerpt } from '../core/problem.ts';
import { MODES } from '../core/rules.ts';
import type { ScreenContext } from '../play/services.ts';
import { parseAddress } from '../systems/address.ts';
import { loadAllTexts } from './look.ts';
import { Menu } from './menu/screen.tsx';
import { MODE_PARTS } from './modes.ts';
import { loadStage } from './stage.ts';

export type Screen = () => VNode;

/** A page opens its screen from the address's query, or throws a Problem. If that is slow, it may show another `meanwhile`. */
export interface Page {
  open(context: ScreenContext, meanwhile: (screen: Screen) => void): Screen | Promise<Screen>;
}

const PAGES = new Map<string, () => Page | Promise<Page>>([
  ['', () => ({ open: () => Menu })],
  ...MODES.map((mode) => [mode, MODE_PARTS[mode].screen] as const),
  ['daily', () => import('./daily/screen.tsx')],
  ['challenge', () => import('./challenge/screen.tsx')],
  ['campaign', () => import('./campaign/screen.tsx')],
  ['levels', () => import('./my-levels/screen.tsx')],
  ['editor', () => import('./editor/screen.tsx')],
  ['replay', () => import('./replay/screen.tsx')],
  ['analyse', () => import('./analysis/screen.tsx')],
  ['practice', () => import('./practice/screen.tsx')],
  ['stats', () => import('./stats/screen.tsx')],
  ['unfinished', () => import('./unfinished/screen.tsx')],
]);

function isMenu(hash: string): boolean {
  return hash === '' || hash === '#/';
}

export async function openPage(
  hash: string,
  leaving: AbortSignal,
  meanwhile: (screen: Screen) => void,
): Promise<Screen> {
  if (isMenu(hash)) return Menu;
  await loadAllTexts();
  const { page, params } = parseAddress(hash);
  const load = PAGES.get(page);
  if (!load) throw new Problem('noSuchPage', { text: excerpt(page) });
  const [loaded, { services }] = await Promise.all([load(), import('./services.ts')]);
  leaving.throwIfAborted();
  try {
    return await loaded.open({ services, params, leaving }, meanwhile);
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'dayWaits')) throw error;
    return (await import('./daily/waiting.tsx')).waitFor(String(error.details.date));
  }
}

/**
 * A link that opens a game needs no other mode's screen.
 * A failure here is left for the screen that needs the part to report.
 */
export function preload(): void {
  const modes = isMenu(location.hash) ? MODES : [];
  void Promise.allSettled([
    loadAllTexts(),
    import('./services.ts'),
    ...modes.map((mode) => MODE_PARTS[mode].screen()),
    loadStage(),
  ]);
}
