import { Gamepad2, Pause, Play, Share2, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { decimal } from '../../play/text/figures.ts';
import type { Pictures } from '../../play/pictures.ts';
import { SPEEDS } from '../../play/replay/playback.ts';
import type { Review } from '../../play/replay/review.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { go } from '../../systems/address.ts';
import type { Controls, Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { BoardLayout } from '../parts/board-layout.tsx';
import { ArtButton, Button, IconButton } from '../parts/buttons.tsx';
import { TextHelp } from '../parts/help.tsx';
import { type Offer, replayLink, share } from '../parts/share.tsx';
import { wayBack } from './place.ts';
import { Pins, Remarks, splitRemarks } from './remarks.tsx';

/** Moves that a step covers with Shift. */
const STRIDE = 10;

export interface ViewerProps<Name extends keyof Pictures> {
  readonly review: Review<Name>;
  readonly context: ScreenContext;
  /** What is being watched, if it is not a player's replay. */
  readonly heading?: string;
  /** Its verdicts need a taller message. */
  readonly buried?: boolean;
  readonly gauges?: ComponentChildren;
  /** The key for the odds, in the mode that has them. */
  readonly onOdds?: () => void;
  /** What Share offers beside the replay. */
  readonly offer?: () => Offer;
  /** The buttons that only one mode has. */
  readonly children?: ComponentChildren;
}

/** The one replay viewer, for every mode. */
export function Viewer<Name extends keyof Pictures>({
  review,
  context,
  heading = t('replay.title'),
  buried,
  gauges,
  onOdds,
  offer,
  children,
}: ViewerProps<Name>): VNode {
  const { playback, announcer } = review;
  useEffect(() => void replayLink(review.recording), [review]);
  const press = ({ action, shift }: Press): void => {
    if (action === 'confirm') return playback.playing.value ? playback.pause() : playback.play();
    if (action === 'a' || action === 'd')
      return playback.seek(playback.moveIndex + (action === 'a' ? -1 : 1) * (shift ? STRIDE : 1));
    if (action === 'w' || action === 's')
      return playback.setSpeed(
        SPEEDS[SPEEDS.indexOf(playback.speed.value) + (action === 'w' ? 1 : -1)] ?? playback.speed.value,
      );
    if (action === 'restart') return playback.seek(0);
    if (action === 'odds') return onOdds?.();
    if (action === 'look')
      return announcer.show(
        () =>
          `${t('replay.move', { place: playback.moveIndex, moves: playback.turns.length })}, ${review.reading.value}`,
      );
    if (action !== 'jump') return;
    const marked = splitRemarks(review).major.map(({ moveIndex }) => moveIndex);
    const next = shift
      ? (marked.findLast((moveIndex) => moveIndex < playback.moveIndex) ?? marked.at(-1))
      : (marked.find((moveIndex) => moveIndex > playback.moveIndex) ?? marked[0]);
    if (next !== undefined) playback.seek(next);
  };
  const controls: Controls = { scope: 'replay', press };
  return (
    <BoardLayout
      scene={review.scene}
      kind={buried ? 'buried' : undefined}
      picture={review.picture}
      pointer={{}}
      controls={controls}
      announcer={announcer}
      title={`${heading}: ${titleOf(review.label)}`}
      back={wayBack(context)}
      help={() => <TextHelp scope="replay" />}
      tools={
        <IconButton
          icon={Share2}
          label={t('share.title')}
          onClick={() => void share({ ...offer?.(), recording: review.recording })}
        />
      }
      gauges={<Timeline review={review} controls={controls} />}
    >
      {gauges}
      <Remarks review={review} />
      <div class="actions">
        <PlayOn review={review} />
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

function PlayOn({ review }: { review: Review<keyof Pictures> }): VNode {
  const { playback } = review;
  // From the very end there is nothing left to play, so it begins one move before.
  const playOn = (): void => {
    playback.seek(Math.min(playback.moveIndex, playback.turns.length - 1));
    go(review.playOn());
  };
  return <Button icon={Gamepad2} label={t('replay.playOn')} assists onClick={playOn} />;
}
