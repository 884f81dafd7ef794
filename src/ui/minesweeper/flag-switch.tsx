import { Flag, Shovel } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Button } from '../parts/buttons.tsx';

export function FlagSwitch(): VNode {
  const { flagging } = settings.value;
  return (
    <div class="flag-switch" role="group" aria-label={t('play.mines.tapDoes')}>
      <Button
        icon={Shovel}
        label={t('play.mines.reveal')}
        pressed={!flagging}
        onClick={() => change({ flagging: false })}
      />
      <Button
        icon={Flag}
        label={t('play.mines.flag')}
        pressed={flagging}
        onClick={() => change({ flagging: true })}
      />
    </div>
  );
}
