import type { VNode } from 'preact';
import { decimal, seconds, wholePercent } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import { Figure } from '../parts/figures.tsx';

interface Props {
  readonly time: number;
  /** The 3BV that was cleared, and the board's. */
  readonly solved: number;
  readonly total: number;
  readonly clicks: number;
}

/** The figures that Minesweeper players compare. */
export function MinesFigures({ time, solved, total, clicks }: Props): VNode {
  return (
    <dl class="figures sheet">
      <Figure label={t('play.mines.time')}>{seconds(time)}</Figure>
      <Figure label="3BV" note={t('play.mines.bbbvNote')}>
        {solved === total ? total : `${solved}/${total}`}
      </Figure>
      <Figure label={t('play.mines.bbbvPerSecond')}>
        {time > 0 ? rate((solved * 1000) / time) : undefined}
      </Figure>
      <Figure label={t('play.mines.clicks')}>{clicks}</Figure>
      <Figure label={t('play.mines.efficiency')} note={t('play.mines.efficiencyNote')}>
        {clicks > 0 ? wholePercent(solved / clicks) : undefined}
      </Figure>
    </dl>
  );
}

export function rate(perSecond: number | undefined): string | undefined {
  return perSecond === undefined ? undefined : decimal(perSecond, 2);
}
