import { Percent } from 'lucide-preact';
import type { VNode } from 'preact';
import { percent } from '../../play/text/figures.ts';
import type { OddsWatch } from '../../play/minesweeper/odds-watch.ts';
import { t } from '../../systems/language.ts';
import { Button } from '../parts/buttons.tsx';

interface Props {
  readonly odds: OddsWatch;
  readonly on: boolean;
  readonly assists?: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** It holds the one figure of all the cells that the board leaves without a label. */
export function OddsButton({ odds, on, ...button }: Props): VNode {
  const { exact = true, rest } = (on && odds.result.value) || {};
  return (
    <Button
      icon={Percent}
      label={t(exact ? 'play.mines.odds' : 'play.mines.roughOdds')}
      keys="odds"
      pressed={on}
      {...button}
    >
      {rest !== undefined && (
        <small class="rest" data-testid="rest">
          {t('play.mines.restOdds', { risk: percent(rest) })}
        </small>
      )}
    </Button>
  );
}
