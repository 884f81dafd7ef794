import { LoaderCircle, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import type { ParWatch } from '../../play/par-watch.ts';
import { IconButton } from './buttons.tsx';
import { Figure } from './figures.tsx';

/** A route that is not proven the best is shown under another name than par. */
export function ParFigure({ watch, search }: { watch: ParWatch; search: () => void }): VNode {
  const state = watch.state.value;
  const unproven = state.kind === 'route' && !state.proven;
  return (
    <Figure
      label={t(unproven ? 'play.maze.bestFound' : 'play.maze.par')}
      note={t(unproven ? 'play.maze.bestFoundNote' : 'play.maze.parNote')}
      testId="par"
    >
      {state.kind === 'route' && state.steps}
      {state.kind === 'unwinnable' && t('play.maze.noPar')}
      {state.kind === 'searching' && (
        <IconButton icon={LoaderCircle} label={t('play.maze.stopSearch')} onClick={() => watch.stop()} />
      )}
      {(state.kind === 'stopped' || state.kind === 'unknown') && (
        <IconButton icon={RotateCw} label={t('play.maze.search')} onClick={search} />
      )}
    </Figure>
  );
}
