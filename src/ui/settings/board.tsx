import type { VNode } from 'preact';
import { withCellSize } from '../../systems/storage/settings.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Choice, Switch } from '../parts/fields.tsx';

const FIT = 0;
const CELL_SIZES = [FIT, 16, 24, 32, 48];
const HOLDS = [
  [200, 'short'],
  [350, 'medium'],
  [600, 'long'],
] as const;

export function BoardSettings(): VNode {
  const { cellSizes, holdMs, tapZooms } = settings.value;
  return (
    <details>
      <summary>{t('settings.board.title')}</summary>
      {(['maze', 'mines'] as const).map((scene) => {
        const chosen = cellSizes[scene] ?? FIT;
        // Zooming may have chosen a size in between.
        const sizes = [...new Set([...CELL_SIZES, chosen])].sort((a, b) => a - b);
        return (
          <Choice
            key={scene}
            label={t(`settings.board.cellSize.${scene}`)}
            options={sizes.map((size) => [size, size === FIT ? t('settings.board.fit') : String(size)])}
            value={chosen}
            onChange={(size) => change({ cellSizes: withCellSize(cellSizes, scene, size) })}
          />
        );
      })}
      <Choice
        label={t('settings.board.hold.title')}
        options={HOLDS.map(([length, name]) => [length, t(`settings.board.hold.${name}`)])}
        value={holdMs}
        onChange={(length) => change({ holdMs: length })}
      />
      <Switch
        label={t('settings.board.tapZooms')}
        note={t('settings.board.tapZoomsNote')}
        on={tapZooms}
        onChange={(on) => change({ tapZooms: on })}
      />
    </details>
  );
}
