import { Keyboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Slider, Switch } from '../parts/fields.tsx';
import { BoardSettings } from './board.tsx';
import { KeysDialog } from './keys.tsx';

export function SettingsDialog(): VNode {
  const chosen = settings.value;
  const text = (key: KeysUnder<'app.settings'>): string => t(`app.settings.${key}`);
  const toggle = (name: 'preview' | 'safeArea' | 'questionMarks'): VNode => (
    <Switch
      label={text(name)}
      note={text(`${name}Note`)}
      on={chosen[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
  return (
    <Dialog title={text('title')}>
      <Choice
        label={text('language')}
        options={[
          ['auto', text('auto')],
          ['en', 'English'],
          ['tr', 'Türkçe'],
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
      {toggle('preview')}
      {toggle('safeArea')}
      {toggle('questionMarks')}
      <BoardSettings />
      <div class="row">
        <Button icon={Keyboard} label={text('keys')} onClick={() => showDialog(KeysDialog)} />
      </div>
    </Dialog>
  );
}
