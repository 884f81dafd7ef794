import { LoaderCircle, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ParState, ParWatch } from '../../play/maze/par-watch.ts';
import { t } from '../../systems/language.ts';
import { IconButton } from './buttons.tsx';
import { Figure } from './figures.tsx';

interface Props {
  readonly watch: ParWatch;
  /** Whether mines are unseen, so that the figure will be a target. */
  readonly hidden: boolean;
  /** A figure that is known beforehand, and shown while its route is searched for. */
  readonly listed?: number;
  readonly search: () => void;
}

/** A route that is not proven the best is shown under another name than par. */
export function ParFigure({ watch, hidden, listed, search }: Props): VNode {
  const state = watch.state.value;
  const name = nameOf(state, hidden);
  const note = state.kind === 'target' && state.risky ? 'riskyGoal' : name;
  return (
    <Figure label={t(`play.maze.${name}`)} note={t(`play.maze.${note}Note`)} testId="par">
      {'steps' in state && state.steps}
      {state.kind === 'unwinnable' && t('play.maze.noPar')}
      {state.kind === 'searching' &&
        (listed ?? (
          <IconButton icon={LoaderCircle} label={t('play.maze.stopSearch')} onClick={() => watch.clear()} />
        ))}
      {(state.kind === 'stopped' || state.kind === 'unknown') && (
        <IconButton icon={RotateCw} label={t('play.maze.search')} onClick={search} />
      )}
    </Figure>
  );
}

function nameOf(state: ParState, hidden: boolean): 'par' | 'bestFound' | 'goal' {
  if (hidden) return 'goal';
  return state.kind === 'route' && !state.proven ? 'bestFound' : 'par';
}
