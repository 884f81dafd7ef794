// The few buttons beside the board, and the rest behind More.
import { CalendarDays, Ellipsis, Lightbulb, Pause, Plus, Redo2, RotateCcw, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { dayPageOf } from '../daily/result.tsx';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import { Button, pressing } from '../parts/buttons.tsx';
import { MinesSwitches } from '../settings/mines.tsx';
import { OddsButton } from './odds.tsx';
import type { Props } from './panel.tsx';

export function Actions({ match, input }: Props): VNode {
  const act = pressing(input);
  const { over } = match;
  const dayPage = dayPageOf(match);
  const disabled = match.paused.value;
  return (
    <div class="actions">
      {dayPage ? (
        <Button icon={CalendarDays} label={t('daily.toDay')} href={dayPage} />
      ) : (
        <Button icon={Plus} label={t('play.mines.new')} primary={over} {...act('newGame')} />
      )}
      {over ? (
        <Button
          icon={RotateCcw}
          label={t('play.mines.again')}
          assists={match.retryAssists}
          {...act('restart')}
        />
      ) : (
        <Button
          icon={Lightbulb}
          label={t('play.askHint')}
          assists={match.helpAssists}
          disabled={disabled}
          {...act('hint')}
        />
      )}
      <Button
        icon={Undo2}
        label={t('play.undo')}
        assists={match.undoAssists}
        disabled={disabled}
        {...act('undo')}
      />
      <Button
        icon={Ellipsis}
        label={t('play.mines.more')}
        onClick={() => showDialog(() => <More match={match} input={input} />)}
      />
      {match.showsOdds && !over && (
        <OddsButton odds={match.odds} on disabled={disabled} onClick={act('odds').onClick} />
      )}
    </div>
  );
}

function More({ match, input }: Props): VNode {
  const act = pressing({
    press(press: Press) {
      closeDialog();
      input.press(press);
    },
  });
  const disabled = match.paused.value || match.over;
  return (
    <Dialog title={t('play.mines.more')}>
      <div class="actions">
        <Button icon={Pause} label={t('play.mines.pause')} disabled={disabled} first {...act('pause')} />
        <OddsButton
          odds={match.odds}
          on={match.showsOdds}
          assists={match.helpAssists}
          disabled={disabled}
          onClick={act('odds').onClick}
        />
        <Button
          icon={RotateCcw}
          label={t('play.mines.again')}
          assists={match.retryAssists}
          {...act('restart')}
        />
        <Button icon={Redo2} label={t('play.redo')} disabled={disabled} {...act('redo')} />
      </div>
      <MinesSwitches />
    </Dialog>
  );
}
