import { Keyboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { LANGUAGES, t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Slider, Switch } from '../parts/fields.tsx';
import { BoardSettings } from './board.tsx';
import { KeysDialog } from './keys.tsx';
import { MinesSwitches } from './mines.tsx';

export function SettingsDialog(): VNode {
  const chosen = settings.value;
  const text = (key: KeysUnder<'app.settings'>): string => t(`app.settings.${key}`);
  return (
    <Dialog title={text('title')}>
      <Choice
        label={text('language')}
        options={[
          ['auto', text('auto')],
          ...LANGUAGES.map(
            (code) => [code, new Intl.DisplayNames(code, { type: 'language' }).of(code)!] as const,
          ),
        ]}
        value={chosen.language}
        onChange={(value) => change({ language: value })}
      />
      <Choice
        label={text('theme')}
        options={[
          ['auto', text('auto')],
          ['light', text('light')],
          ['dark', text('dark')],
        ]}
        value={chosen.theme}
        onChange={(theme) => change({ theme })}
      />
      <Switch
        label={text('colourBlind')}
        note={text('colourBlindNote')}
        on={chosen.colourBlind}
        onChange={(colourBlind) => change({ colourBlind })}
      />
      <Switch label={text('sound')} on={!chosen.muted} onChange={(on) => change({ muted: !on })} />
      <Slider
        label={text('volume')}
        percent={chosen.volume}
        onChange={(volume) => {
          change({ volume, muted: false });
          // The menu opens this dialog, and loads without the scores.
          void import('../../systems/sound.ts').then(({ play }) => play(['picked']));
        }}
      />
      <Switch
        label={text('preview')}
        note={text('previewNote')}
        on={chosen.preview}
        onChange={(preview) => change({ preview })}
      />
      <details>
        <summary>{t('app.scopes.mines')}</summary>
        <MinesSwitches />
      </details>
      <BoardSettings />
      <div class="row">
        <Button icon={Keyboard} label={text('keys')} onClick={() => showDialog(KeysDialog)} />
      </div>
    </Dialog>
  );
}
