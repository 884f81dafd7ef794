import type { VNode } from 'preact';
import type { MazeMatch } from '../../play/maze/match.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';

export function ClassicDialog({ match }: { match: MazeMatch }): VNode {
  return (
    <Dialog title={t('play.maze.setUp')}>
      <Switch
        label={t('play.maze.freeTeleport')}
        note={t('play.maze.freeTeleportNote')}
        on={match.run.label.kind === 'freeClassic'}
        onChange={(free) => match.setFreeTeleport(free)}
      />
      <div class="row last">
        <Button label={t('help.play')} primary first onClick={closeDialog} />
      </div>
    </Dialog>
  );
}
