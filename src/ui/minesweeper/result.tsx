import { ChartColumn, Clapperboard } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeBoardLink } from '../../core/formats/foreign/board-link.ts';
import { bbbv } from '../../core/minesweeper/stats/bbbv.ts';
import type { Ending } from '../../play/session/ending.ts';
import { seconds } from '../../play/text/figures.ts';
import { isDaily } from '../../play/daily/days.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { ShareResult, type Sharing } from '../challenge/send.tsx';
import { DayLine } from '../daily/result.tsx';
import { showDialog } from '../dialog.tsx';
import { Button, IconButton } from '../parts/buttons.tsx';
import type { Offer } from '../parts/share.tsx';
import { DAY } from './day.tsx';
import { MinesFigures } from './figures.tsx';
import { MoreFigures } from './more-figures.tsx';

/** The mines for other programs, once the game is over. */
export function minesOnOffer({ ending, setup }: MinesMatch): Offer {
  return { mines: ending.value && writeBoardLink({ ...setup, mineCells: setup.mineCells! }) };
}

export function MinesResult({
  match,
  sharing,
  ending,
  best,
}: {
  match: MinesMatch;
  sharing: Sharing;
  ending: Ending;
  best?: number;
}): VNode {
  const { summary, newBest } = ending;
  const { setup } = match.run;
  const total = useMemo(
    () => (summary.won ? summary.bbbv! : bbbv({ ...setup, mineCells: setup.mineCells! })),
    [summary],
  );
  const record = newBest
    ? t('play.newBest')
    : best !== undefined && t('play.bestSoFar', { score: seconds(best) });
  const figures = (
    <MinesFigures time={summary.score} solved={summary.bbbv!} total={total} clicks={summary.clicks!} />
  );
  const more = (): VNode => (
    <MoreFigures services={match.services} recording={ending.recording} field={RECORD.field(setup, setup)}>
      {figures}
    </MoreFigures>
  );
  return (
    <section class="result" aria-labelledby="result">
      <h2 id="result">{t(summary.won ? 'play.mines.cleared' : 'play.mines.boom')}</h2>
      {figures}
      <p class="record">
        {record}
        {summary.won && summary.kind === 'chosen' && <span> {t('play.mines.chosenBoard')}</span>}
        {summary.won && summary.kind === 'assisted' && <span> {t('play.noRecord')}</span>}
      </p>
      <div class="row">
        <Button
          icon={Clapperboard}
          label={t('play.review')}
          onClick={() => go(address('replay', { id: summary.id, from: match.wayBack }))}
        />
        <ShareResult {...sharing} primary={isDaily(match.run.label)} />
        <IconButton icon={ChartColumn} label={t('play.mines.moreFigures')} onClick={() => showDialog(more)} />
      </div>
      <DayLine match={match} puzzle={DAY} />
    </section>
  );
}
