import type { Signal } from '@preact/signals';
import {
  Gamepad2,
  Pause,
  Percent,
  Play,
  Share2,
  SkipBack,
  SkipForward,
  StepBack,
  StepForward,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { go } from '../../systems/address.ts';
import type { Pictures } from '../../play/pictures.ts';
import type { Controls, Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { SPEEDS } from '../../play/playback.ts';
import type { Review } from '../../play/review.ts';
import { decimal } from '../../play/figures.ts';
import { TextHelp } from '../parts/help.tsx';
import { share } from '../parts/share.tsx';
import { ArtButton, Button, IconButton, pressing } from '../parts/buttons.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import type { Visit } from '../../play/services.ts';
import { titleOf } from '../../play/titles.ts';

/** Moves that a step covers with Shift. */
const STRIDE = 10;
/** A list longer than this would be scrolled, not read. The timeline and the jump key still reach the rest. */
const MAX_LISTED = 200;

interface Props<Name extends keyof Pictures> {
  readonly review: Review<Name>;
  readonly visit: Visit;
  /** What is being watched, if it is not a player's replay. */
  readonly heading?: string;
  readonly gauges?: ComponentChildren;
  /** Whether the odds are shown, in the mode that has them. */
  readonly odds?: Signal<boolean>;
  /** The buttons that only one mode has. */
  readonly children?: ComponentChildren;
}

/** The one replay viewer, for every mode. */
export function Viewer<Name extends keyof Pictures>({
  review,
  visit,
  heading = t('replay.title'),
  gauges,
  odds,
  children,
}: Props<Name>): VNode {
  const { playback, voice } = review;
  const from = visit.params.get('from');
  const press = ({ action, shift }: Press): void => {
    if (action === 'confirm') return playback.playing.value ? playback.pause() : playback.play();
    if (action === 'a' || action === 'd')
      return playback.seek(playback.moveIndex + (action === 'a' ? -1 : 1) * (shift ? STRIDE : 1));
    if (action === 'w' || action === 's')
      return playback.setSpeed(
        SPEEDS[SPEEDS.indexOf(playback.speed.value) + (action === 'w' ? 1 : -1)] ?? playback.speed.value,
      );
    if (action === 'restart') return playback.seek(0);
    if (action === 'odds') return void (odds && (odds.value = !odds.value));
    if (action === 'look')
      return voice.say(
        () =>
          `${t('replay.move', { place: playback.moveIndex, moves: playback.turns.length })}, ${review.reading.value}`,
      );
    if (action !== 'jump') return;
    const marked = review.remarks.value?.map(({ moveIndex }) => moveIndex) ?? [];
    const next = shift
      ? (marked.findLast((moveIndex) => moveIndex < playback.moveIndex) ?? marked.at(-1))
      : (marked.find((moveIndex) => moveIndex > playback.moveIndex) ?? marked[0]);
    if (next !== undefined) playback.seek(next);
  };
  const controls: Controls = { scope: 'replay', press };
  return (
    <BoardLayout
      scene={review.scene}
      picture={review.picture}
      pointer={{}}
      controls={controls}
      voice={voice}
      title={`${heading}: ${titleOf(review.label)}`}
      back={from?.startsWith('#/') ? from : '#/'}
      help={() => <TextHelp scope="replay" />}
      tools={
        <IconButton
          icon={Share2}
          label={t('app.share.title')}
          onClick={() => void share({ recording: review.recording })}
        />
      }
      gauges={<Timeline review={review} controls={controls} />}
    >
      {gauges}
      <Remarks review={review} />
      <div class="actions">
        <PlayOn review={review} />
        {odds && (
          <Button
            icon={Percent}
            label={t('play.mines.odds')}
            pressed={odds.value}
            {...pressing(controls)('odds')}
          />
        )}
        {children}
      </div>
    </BoardLayout>
  );
}

function Timeline({ review, controls }: { review: Review<keyof Pictures>; controls: Controls }): VNode {
  const { playback } = review;
  const moves = playback.turns.length;
  const playing = playback.playing.value;
  const speed = playback.speed.value;
  const told = t('replay.move', { place: playback.moveIndex, moves });
  return (
    <div class="timeline">
      <div class="track">
        <Pins review={review} />
        <input
          type="range"
          min={0}
          max={moves}
          value={playback.moveIndex}
          aria-label={t('replay.timeline')}
          aria-valuetext={told}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
          onKeyDown={({ key }) => key === ' ' && controls.press({ action: 'confirm' })}
        />
      </div>
      <span data-testid="place">{told}</span>
      <div class="transport">
        <IconButton icon={SkipBack} label={t('replay.toStart')} onClick={() => playback.seek(0)} />
        <IconButton
          icon={StepBack}
          label={t('help.replayKeys.a')}
          onClick={() => controls.press({ action: 'a' })}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={t(playing ? 'play.mines.pause' : 'replay.play')}
          onClick={() => controls.press({ action: 'confirm' })}
        />
        <IconButton
          icon={StepForward}
          label={t('help.replayKeys.d')}
          onClick={() => controls.press({ action: 'd' })}
        />
        <IconButton icon={SkipForward} label={t('replay.toEnd')} onClick={() => playback.seek(moves)} />
        <ArtButton
          class="icon-button speed"
          label={`${t('replay.speed')} ${speed}×`}
          onClick={() => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
        >
          {speed < 1 ? decimal(speed, 2) : speed}×
        </ArtButton>
      </div>
      <b data-testid="reading">{review.reading}</b>
    </div>
  );
}

function Pins({ review: { remarks, playback } }: { review: Review<keyof Pictures> }): VNode {
  return (
    <div class="pins" aria-hidden>
      {remarks.value?.map(({ moveIndex, kind, title }) => (
        <i
          key={`${kind}${moveIndex}`}
          class={`pin ${kind}`}
          title={title}
          style={{ left: `${(100 * moveIndex) / playback.turns.length}%` }}
          onClick={() => playback.seek(moveIndex)}
        />
      ))}
    </div>
  );
}

function Remarks({ review: { remarks, summary, playback } }: { review: Review<keyof Pictures> }): VNode {
  const note = remarks.value ? summary.value : t('replay.reviewing');
  return (
    <div class="remarks">
      {note && <p class="note">{note}</p>}
      {remarks.value?.slice(0, MAX_LISTED).map(({ moveIndex, kind, title }) => (
        <ArtButton
          key={`${kind}${moveIndex}`}
          class="remark"
          label={`${title} ${t('replay.atMove', { number: moveIndex + 1 })}`}
          onClick={() => playback.seek(moveIndex)}
        >
          <i class={`pin ${kind}`} />
          <span>{title}</span> <small>{t('replay.atMove', { number: moveIndex + 1 })}</small>
        </ArtButton>
      ))}
    </div>
  );
}

function PlayOn({ review }: { review: Review<keyof Pictures> }): VNode {
  const { playback } = review;
  // From the very end there is nothing left to play, so it begins one move before.
  const playOn = (): void => {
    playback.seek(Math.min(playback.moveIndex, playback.turns.length - 1));
    go(review.playOn());
  };
  return <Button icon={Gamepad2} label={t('replay.playOn')} assists onClick={playOn} />;
}
