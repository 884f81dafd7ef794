import { Keyboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { LANGUAGES, t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Slider, Switch } from '../parts/fields.tsx';
import { BoardSettings } from './board.tsx';
import { KeysDialog } from './keys.tsx';
import { MinesSwitches } from './mines.tsx';

export function SettingsDialog(): VNode {
  const chosen = settings.value;
  return (
    <Dialog title={t('settings.title')}>
      <Choice
        label={t('settings.language')}
        options={[
          ['auto', t('settings.auto')],
          ...LANGUAGES.map(
            (code) => [code, new Intl.DisplayNames(code, { type: 'language' }).of(code)!] as const,
          ),
        ]}
        value={chosen.language}
        onChange={(value) => change({ language: value })}
      />
      <Choice
        label={t('settings.theme')}
        options={[
          ['auto', t('settings.auto')],
          ['light', t('settings.light')],
          ['dark', t('settings.dark')],
        ]}
        value={chosen.theme}
        onChange={(theme) => change({ theme })}
      />
      <Switch
        label={t('settings.colourBlind')}
        note={t('settings.colourBlindNote')}
        on={chosen.colourBlind}
        onChange={(colourBlind) => change({ colourBlind })}
      />
      <Switch label={t('settings.sound')} on={!chosen.muted} onChange={(on) => change({ muted: !on })} />
      <Slider
        label={t('settings.volume')}
        percent={chosen.volume}
        onChange={(volume) => {
          change({ volume, muted: false });
          // The menu opens this dialog, and loads without the scores.
          void import('../../systems/sound.ts').then(({ play }) => play(['picked']));
        }}
      />
      <Switch
        label={t('settings.preview')}
        note={t('settings.previewNote')}
        on={chosen.preview}
        onChange={(preview) => change({ preview })}
      />
      <details>
        <summary>{t('app.scopes.mines')}</summary>
        <MinesSwitches />
      </details>
      <BoardSettings />
      <div class="row">
        <Button icon={Keyboard} label={t('settings.changeKeys')} onClick={() => showDialog(KeysDialog)} />
      </div>
    </Dialog>
  );
}
