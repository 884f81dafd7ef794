import type { VNode } from 'preact';
import { GRADES } from '../../core/grade.ts';
import { mean } from '../../core/math.ts';
import { LEVEL_NAMES } from '../../core/minesweeper/board.ts';
import { decimal, percent, seconds, wholePercent } from '../../play/text/figures.ts';
import {
  MINES_COUNTING,
  bbbvPerSecond,
  completeFigures,
  giveUpMines,
} from '../../play/minesweeper/statistics.ts';
import { type Totals, totalsOf } from '../../play/statistics.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { Figure } from '../parts/figures.tsx';
import { GameList } from '../stats/lists.tsx';
import type { ModeStatistics } from '../stats/mode.ts';
import { LATEST_GAMES } from '../../play/minesweeper/costs.ts';
import { Costs } from './costs.tsx';
import { rate } from './figures.tsx';

export const STATISTICS: ModeStatistics = {
  ...MINES_COUNTING,
  groups: LEVEL_NAMES.map((kind) => ({ kind })),
  kinds: ['ordinary', 'noGuess', 'assisted'],
  moreKinds: [...GRADES, 'chosen'],
  groupTitle: titleOf,
  Lead: ({ games }) => (
    <Costs games={games.filter(({ abandoned }) => !abandoned).slice(-LATEST_GAMES)} of="latest" />
  ),
  Figures: ({ totals: { games, wins, streak, longestStreak } }) => (
    <>
      <Figure label={t('stats.winRate')} testId="win-rate">
        {percent(wins.length / games.length)}
      </Figure>
      <Figure label={t('stats.streak')}>{streak}</Figure>
      <Figure label={t('stats.longestStreak')}>{longestStreak}</Figure>
    </>
  ),
  value: { mean: 'stats.meanTime', plot: 'stats.timePlot', unit: 1000, format: (time) => seconds(time, 1) },
  score: ({ score }) => seconds(score),
  detail(game) {
    const { won, abandoned, score, bbbv, boardBbbv, noFlag } = game;
    const pace = bbbvPerSecond(game);
    if (abandoned) return t('stats.abandoned');
    if (!won)
      return pace && boardBbbv
        ? t('stats.lostOnPace', { time: seconds((score * boardBbbv) / bbbv!, 0) })
        : t('stats.lost');
    const told = pace ? `${decimal(pace, 2)} ${t('play.mines.bbbvPerSecond')}` : t('stats.won');
    return noFlag ? `${told} · ${t('play.mines.noFlag')}` : told;
  },
  More,
  complete: completeFigures,
  // A daily counts by its result alone.
  dismissed: (services, save) => save.label.kind !== 'dayMines' && giveUpMines(services, save),
};

function More({ totals: { wins } }: { totals: Totals }): VNode {
  const paced = wins.filter(bbbvPerSecond).sort((a, b) => bbbvPerSecond(b)! - bbbvPerSecond(a)!);
  const noFlag = totalsOf(
    wins.filter((game) => game.noFlag),
    STATISTICS,
  ).topTen;
  const meanOf = (valueOf: (game: Summary) => number | undefined): number | undefined =>
    mean(wins.flatMap((game) => valueOf(game) ?? []));
  return (
    <>
      <dl class="figures card wide">
        <Figure label={t('stats.meanPace')}>{rate(meanOf(bbbvPerSecond))}</Figure>
        <Figure label={t('stats.meanEfficiency')} note={t('play.mines.efficiencyNote')}>
          {wholePercent(meanOf(({ bbbv, clicks }) => (bbbv && clicks ? bbbv / clicks : undefined)))}
        </Figure>
        <Figure
          label={t('stats.meanZini')}
          note={t('play.mines.ziniEfficiencyNote')}
          testId="zini-efficiency"
        >
          {wholePercent(meanOf(({ zini, clicks }) => (zini && clicks ? zini / clicks : undefined)))}
        </Figure>
      </dl>
      {paced.length > 0 && (
        <GameList title={t('stats.topPace')} games={paced.slice(0, 10)} statistics={STATISTICS} ranked />
      )}
      {noFlag.length > 0 && (
        <GameList title={t('stats.topNoFlag')} games={noFlag} statistics={STATISTICS} ranked />
      )}
    </>
  );
}
