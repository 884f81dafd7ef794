// What stands around a Minesweeper board while it is played.
import { useSignal } from '@preact/signals';
import { Play, Timer as TimerIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { coordinates } from '../../play/text/figures.ts';
import type { MinesControls } from '../../play/minesweeper/controls.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { t } from '../../systems/language.ts';
import { settings } from '../../systems/storage/browser.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton, Button } from '../parts/buttons.tsx';

export interface Props {
  readonly match: MinesMatch;
  readonly input: MinesControls;
}

/** Its own component, so that a cursor move redraws nothing else. */
export function CursorPlace({ match, input }: Props): VNode {
  return <>{coordinates(match.view, input.cursor.value)}</>;
}

export function Dashboard({ match, input, onFace }: Props & { onFace: () => void }): VNode {
  const { mines, flags, status } = match.view;
  const mood = match.halted.value ? 'asleep' : input.grip.value ? 'tense' : 'front';
  return (
    <div class="dashboard">
      <p>
        <Art tile="flag" />
        <span class="unseen">{t('play.mines.minesLeft')}</span>
        <b data-testid="mines-left">{mines - flags}</b>
      </p>
      <ArtButton
        class="face"
        label={t(match.run.hasMoves ? 'play.mines.new' : 'play.mines.faceHelp')}
        onClick={onFace}
      >
        <Art tile={`mole-${status === 'playing' ? mood : status}`} />
      </ArtButton>
      <p>
        <span class="unseen">{t('play.mines.time')}</span>
        <Timer match={match} />
      </p>
    </div>
  );
}

/** Wakes once a second, on the second. */
function Timer({ match }: { match: MinesMatch }): VNode {
  const ticks = useSignal(0);
  const running = match.started && !match.halted.value;
  const now = match.run.stopwatch.elapsed;
  useLayoutEffect(() => {
    const timer = running ? setTimeout(() => ticks.value++, 1001 - (now % 1000)) : undefined;
    return () => clearTimeout(timer);
  }, [running, ticks.value, match.run]);
  return (
    <>
      <b data-testid="timer" hidden={settings.value.hideClock && !match.over}>
        {Math.floor(now / 1000)}
      </b>
      <TimerIcon aria-hidden />
    </>
  );
}

export function Cover({ match, input }: Props): VNode | null {
  if (match.paused.value) {
    return (
      <div class="cover">
        <Art tile="mole-asleep" />
        <Button
          icon={Play}
          label={t('play.mines.resume')}
          keys="pause"
          primary
          onClick={() => input.press({ action: 'pause' })}
        />
      </div>
    );
  }
  if (match.defeated.value === undefined) return null;
  return (
    <div class="cover">
      <p>{t(match.setup.grade ? 'play.mines.gradeDefeatedShort' : 'play.mines.defeatedShort')}</p>
      <Button
        label={t('play.mines.playOrdinary')}
        keys="confirm"
        primary
        onClick={() => match.acceptOrdinaryBoard()}
      />
    </div>
  );
}
