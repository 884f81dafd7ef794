import { Bot } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import { Dialog } from '../dialog.tsx';
import { LevelButtons } from '../minesweeper/levels.tsx';
import { Button } from '../parts/buttons.tsx';

export function LevelsDialog(): VNode {
  return (
    <Dialog title={t('app.level')}>
      <LevelButtons />
      <div class="row">
        <Button icon={Bot} label={t('app.menu.watch')} href="#/replay?bot&level=expert" />
      </div>
    </Dialog>
  );
}
