// The figures that keen players look for, one step behind a result or a replay.
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Recording } from '../../core/formats/recording.ts';
import { CLICK_KINDS } from '../../core/minesweeper/moves.ts';
import { LatestAnswer } from '../../play/latest.ts';
import { seconds, wholePercent } from '../../play/text/figures.ts';
import { fieldRecords } from '../../play/minesweeper/statistics.ts';
import type { Services } from '../../play/services.ts';
import { t } from '../../systems/language.ts';
import { Dialog } from '../dialog.tsx';
import { Figure } from '../parts/figures.tsx';
import { rate } from './figures.tsx';

const SPLITS = ['useful', 'wasted', 'refused'] as const;

interface Props {
  readonly services: Services;
  readonly recording: Recording;
  /** The key of the player's records on such boards. */
  readonly field?: string;
  readonly children?: ComponentChildren;
}

export function MoreFigures({ services, recording, field, children }: Props): VNode {
  const open = useMemo(() => new AbortController(), []);
  const figures = useMemo(() => new LatestAnswer('minesFigures', { services, leaving: open.signal }), []);
  useLayoutEffect(() => {
    void figures.ask(recording);
    return () => open.abort();
  }, []);
  const { zini, ziniEfficiency, estimatedTime, noFlag, clicks, otherClicks = 0 } = figures.answer.value ?? {};
  const best = field && fieldRecords(services.records, field);
  return (
    <Dialog title={t('play.mines.moreFigures')}>
      {children}
      <dl class="figures">
        <Figure label="ZiNi" testId="zini">
          {zini}
        </Figure>
        {estimatedTime === undefined ? (
          <Figure label={t('play.mines.ziniEfficiency')}>{wholePercent(ziniEfficiency)}</Figure>
        ) : (
          <Figure label={t('play.mines.estimatedTime')} testId="estimated-time">
            {seconds(estimatedTime, 1)}
          </Figure>
        )}
        <Figure label={t('play.mines.style')}>
          {clicks && t(noFlag ? 'play.mines.noFlag' : 'play.mines.withFlags')}
        </Figure>
      </dl>
      <p class="note">
        {t('play.mines.ziniNote')}{' '}
        {t(`play.mines.${estimatedTime === undefined ? 'ziniEfficiency' : 'estimatedTime'}Note`)}.
      </p>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{t('play.mines.clicks')}</th>
            {SPLITS.map((split) => (
              <th key={split} scope="col">
                {t(`play.mines.split.${split}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CLICK_KINDS.map((kind) => (
            <tr key={kind}>
              <th scope="row">{t(`play.mines.split.${kind}`)}</th>
              {SPLITS.map((split) => (
                <td key={split}>{clicks?.[kind][split] ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        {t('play.mines.split.note')} {otherClicks > 0 && t('play.mines.split.other', { count: otherClicks })}
      </p>
      {best && (
        <dl class="figures">
          <Figure label={t('play.best')}>{best.time === undefined ? undefined : seconds(best.time)}</Figure>
          <Figure label={t('play.mines.bestNoFlag')}>
            {best.noFlag === undefined ? undefined : seconds(best.noFlag)}
          </Figure>
          <Figure label={t('play.mines.bestPace')}>{rate(best.bbbvPerSecond)}</Figure>
        </dl>
      )}
    </Dialog>
  );
}
