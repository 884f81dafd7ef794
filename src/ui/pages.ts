import type { VNode } from 'preact';
import { Problem, excerpt } from '../core/problem.ts';
import { parseAddress } from '../systems/address.ts';
import { loadAllTexts } from './look.ts';
import { Menu } from './menu/screen.tsx';
import { loadStage } from './stage.ts';

export type Screen = () => VNode;

/** A page opens its screen from the address's query, or throws a Problem. `leaving` fires when the player goes elsewhere. */
interface Page {
  open(params: URLSearchParams, leaving: AbortSignal): Screen | Promise<Screen>;
}

const PAGES = new Map<string, () => Page | Promise<Page>>([
  ['', () => ({ open: () => Menu })],
  ['maze', () => import('./maze/screen.tsx')],
  ['mines', () => import('./minesweeper/screen.tsx')],
  ['campaign', () => import('./campaign/screen.tsx')],
  ['levels', () => import('./my-levels/screen.tsx')],
  ['editor', () => import('./editor/screen.tsx')],
  ['replay', () => import('./replay/screen.tsx')],
  ['analyse', () => import('./analysis/screen.tsx')],
  ['stats', () => import('./stats/screen.tsx')],
]);

export async function openPage(hash: string, leaving: AbortSignal): Promise<Screen> {
  if (hash === '' || hash === '#/') return Menu;

  await loadAllTexts();
  const { page, params } = parseAddress(hash);
  const load = PAGES.get(page);
  if (!load) throw new Problem('noSuchPage', { text: excerpt(page) });
  const loaded = await load();
  leaving.throwIfAborted();
  return loaded.open(params, leaving);
}

/** A failure here is left for the screen that needs the part to report. */
export function preload(): void {
  void Promise.allSettled([
    loadAllTexts(),
    ...['maze', 'mines'].map((page) => PAGES.get(page)!()),
    loadStage(),
  ]);
}
