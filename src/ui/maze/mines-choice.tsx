import type { VNode } from 'preact';
import { MINE_KINDS, type MineKind } from '../../core/maze/level-rules.ts';
import { t } from '../../systems/language.ts';
import { Choice } from '../parts/fields.tsx';

export function MinesChoice({
  value,
  onChange,
}: {
  value: MineKind;
  onChange: (kind: MineKind) => void;
}): VNode {
  return (
    <Choice
      label={t('play.random.mines')}
      options={MINE_KINDS.map((kind) => [kind, t(`play.random.kinds.${kind}`)] as const)}
      value={value}
      onChange={onChange}
    />
  );
}
