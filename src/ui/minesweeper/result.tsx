import { Clapperboard, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { writeBoardLink } from '../../core/formats/board-link.ts';
import { bbbv } from '../../core/minesweeper/stats.ts';
import { address, go, linkTo } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { shareAddress } from '../../play/minesweeper/entry.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { dailyResult } from '../../play/daily.ts';
import { seconds, sentences } from '../../play/figures.ts';
import { share } from '../parts/share.tsx';
import { Button } from '../parts/buttons.tsx';
import { MinesFigures } from './figures.tsx';
import type { Ending } from '../../play/ending.ts';

export function shareBoard({ run, setup, services, ending: { value: ending } }: MinesMatch): void {
  const daily = run.label.kind === 'dailyMines';
  const score = ending && `${ending.summary.won ? '🚩' : '💥'} ${seconds(ending.summary.score)}`;
  const streak = services.records.streak('mines', services.clock.today());
  const result = daily && score ? dailyResult(ending.summary, score, streak, linkTo(run.address)) : undefined;
  const mines = ending && writeBoardLink({ ...setup, mineCells: setup.mineCells! });
  void share({
    result,
    board: daily ? run.address : shareAddress(setup),
    mines,
    recording: ending?.recording,
  });
}

export function MinesResult({
  match,
  ending,
  best,
}: {
  match: MinesMatch;
  ending: Ending;
  best?: number;
}): VNode {
  const { summary, newBest } = ending;
  const { setup, label } = match.run;
  const total = useMemo(
    () => (summary.won ? summary.bbbv! : bbbv({ ...setup, mineCells: setup.mineCells! })),
    [summary],
  );
  const days =
    label.kind === 'dailyMines' ? match.services.records.streak('mines', match.services.clock.today()) : 0;
  const record = newBest
    ? t('play.newBest')
    : best !== undefined && t('play.bestSoFar', { score: seconds(best) });
  return (
    <section class="result" aria-labelledby="result">
      <h2 id="result">{t(summary.won ? 'play.mines.cleared' : 'play.mines.boom')}</h2>
      <MinesFigures time={summary.score} solved={summary.bbbv!} total={total} clicks={summary.clicks!} />
      <p>
        {sentences(
          record,
          summary.won && summary.kind === 'assisted' && t('play.noRecord'),
          days > 0 && `${t('app.streak', { count: days })}.`,
        )}
      </p>
      <div class="row">
        <Button
          icon={Clapperboard}
          label={t('play.review')}
          onClick={() => go(address('replay', { id: summary.id, from: match.wayBack }))}
        />
        <Button icon={Share2} label={t('app.share.title')} onClick={() => shareBoard(match)} />
      </div>
    </section>
  );
}
