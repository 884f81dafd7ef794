// Minesweeper's buttons: the few that stand by the board, and the rest, behind More.
import {
  CalendarDays,
  Flag,
  Lightbulb,
  Pause,
  Plus,
  Redo2,
  RotateCcw,
  Timer,
  TimerOff,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { addressWithSeed } from '../../play/minesweeper/entry.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { dayPageOf } from '../daily/result.tsx';
import { byTouch } from '../look.ts';
import { Button, pressing } from '../parts/buttons.tsx';
import { SeedButton } from '../parts/seed.tsx';
import { OddsButton } from './odds.tsx';
import type { Props } from './panel.tsx';

export function Actions({ match, input }: Props): VNode {
  const act = pressing(input);
  const { over } = match;
  const dayPage = dayPageOf(match);
  const disabled = match.paused.value;
  return (
    <div class="actions tiles">
      {dayPage ? (
        <Button icon={CalendarDays} label={t('daily.toDay')} href={dayPage} />
      ) : (
        <Button icon={Plus} label={t('play.mines.new')} primary={over} {...act('newGame')} />
      )}
      <Button
        icon={Undo2}
        label={t('play.undo')}
        assists={match.undoAssists}
        disabled={disabled}
        {...act('undo')}
      />
      {over ? (
        <RetryButton match={match} input={input} />
      ) : (
        <Button
          icon={Lightbulb}
          label={t('play.askHint')}
          assists={match.helpAssists}
          disabled={disabled}
          {...act('hint')}
        />
      )}
      {match.showsOdds && !over && (
        <OddsButton odds={match.odds} on disabled={disabled} onClick={act('odds').onClick} />
      )}
    </div>
  );
}

export function MoreActions({ match, input }: Props): VNode {
  const act = pressing(input);
  const { over, setup } = match;
  const { flagging, hideClock } = settings.value;
  const disabled = match.paused.value;
  return (
    <>
      {!over && (
        <>
          <Button icon={Pause} label={t('play.mines.pause')} disabled={disabled} {...act('pause')} />
          <OddsButton
            odds={match.odds}
            on={match.showsOdds}
            assists={match.helpAssists}
            disabled={disabled}
            onClick={act('odds').onClick}
          />
          <RetryButton match={match} input={input} />
        </>
      )}
      <Button icon={Redo2} label={t('play.redo')} disabled={disabled} {...act('redo')} />
      {!over && !byTouch.value && (
        <Button
          icon={Flag}
          label={t('play.mines.clickFlags')}
          pressed={flagging}
          onClick={() => change({ flagging: !flagging })}
        />
      )}
      <Button
        icon={hideClock ? Timer : TimerOff}
        label={t(hideClock ? 'play.mines.showClock' : 'settings.hideClock')}
        onClick={() => change({ hideClock: !hideClock })}
      />
      {setup.seed !== undefined && (
        <SeedButton
          seed={setup.seed}
          note={t('play.seed.mines')}
          addressOf={(seed) => addressWithSeed(setup, seed)}
        />
      )}
    </>
  );
}

function RetryButton({ match, input }: Props): VNode {
  return (
    <Button
      icon={RotateCcw}
      label={t('play.mines.again')}
      assists={match.retryAssists}
      {...pressing(input)('restart')}
    />
  );
}
