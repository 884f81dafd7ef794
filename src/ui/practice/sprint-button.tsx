import { Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import type { PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { withQuery } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { Button } from '../parts/buttons.tsx';

export function SprintButton({ pattern }: { pattern?: PatternName }): VNode {
  return (
    <Button
      icon={Zap}
      label={t('practice.sprint.title')}
      href={withQuery('#/practice?sprint', { pattern })}
    />
  );
}
