import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Switch } from '../parts/fields.tsx';

export function MinesSwitches(): VNode {
  return (
    <>
      {(['hideClock', 'classicSkin', 'leftChords', 'safeArea', 'questionMarks'] as const).map((name) => (
        <Switch
          key={name}
          label={t(`settings.${name}`)}
          note={t(`settings.${name}Note`)}
          on={settings.value[name]}
          onChange={(on) => change({ [name]: on })}
        />
      ))}
    </>
  );
}
