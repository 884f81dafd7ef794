import { computed } from '@preact/signals-core';
import { partingsOf } from '../../core/descent/gems.ts';
import type { DescentMove } from '../../core/descent/moves.ts';
import {
  type DescentEvent,
  type DescentSetup,
  type DescentView,
  descentRulesOf,
} from '../../core/descent/rules.ts';
import type { PlayedRecording, Recording } from '../../core/formats/recording.ts';
import { History } from '../../core/history.ts';
import { clamp } from '../../core/math.ts';
import type { Game } from '../../core/rules.ts';
import type { Marks } from '../../core/maze/preview/walk.ts';
import { type Query, address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { dayEntry, dayOf } from '../daily/days.ts';
import { type BuriedExplanation, explainHint } from '../walk/explanations.ts';
import { narrateReplay, moveDuration, readingOf, replayPicture } from '../walk/replay.ts';
import { RiskReview } from '../walk/risk-review.ts';
import type { MazePicture } from '../pictures.ts';
import { Playback } from '../replay/playback.ts';
import { type Remark, type Review, takeOver } from '../replay/review.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { Announcer } from '../text/announcer.ts';
import { describeEvents } from '../walk/narration.ts';
import type { Snapshot } from '../session/match.ts';
import { cruxOf } from './crux.ts';
import { type DescentEntry, seedEntry } from './entry.ts';
import { floorPlace } from './floors.ts';
import { describeDescent, describeFloor, describeProgress } from './narration.ts';

/** How long a step of a proof stays on the screen. */
const PROOF_MS = 4000;

export type DescentReplay = PlayedRecording<DescentSetup, DescentMove, DescentEvent, DescentView>;

export interface DescentReview extends Review<'maze'> {
  seekFloor(floor: number): void;
}

/** A whole run on one timeline, with a mark for each floor, gamble, hint and gem left behind. */
export function reviewDescent(
  { recording, setup, history }: DescentReplay,
  context: ScreenContext,
): DescentReview {
  const { services } = context;
  const entry = recognise(setup, recording);
  const indexesOf = (kind: 'door' | 'hint'): number[] =>
    history.turns.flatMap(({ move }, index) => (move.kind === kind ? [index] : []));
  const arrivals = [0, ...indexesOf('door').map((index) => index + 1)];
  const partings = partingsOf(history.turns);
  const playback = new Playback(history, context, moveDuration);
  const risks = new RiskReview(recording, context);
  const verdict = computed(() => risks.verdictAt(playback.snapshot.value));
  const query: Query = { ...Object.fromEntries(context.params), move: false };

  const marks = (): Remark[] => [
    ...playback.ending.floors.flatMap((result, above): Remark[] => {
      const floor = above + 1;
      const arrival = {
        moveIndex: arrivals[above],
        kind: 'floor',
        title: describeFloor(result, floor),
      } as const;
      const isLeft = result.left > 0 && (result.cleared || playback.ending.lives === 0);
      const title = t('descent.review.gemsLeft', { count: result.left });
      const href = address('replay', { ...query, floor, route: 'gems' });
      return isLeft ? [arrival, { moveIndex: partings[above], kind: 'lostGround', title, href }] : [arrival];
    }),
    ...indexesOf('hint').map((moveIndex): Remark => ({
      moveIndex,
      kind: 'pause',
      title: t('descent.review.hint'),
    })),
  ];

  const announcer = narrateReplay(playback, context, () => {
    const { view, events, moveIndex } = playback.snapshot.value;
    const isArrival = arrivals.includes(moveIndex);
    return (
      verdict.value?.words ?? (() => (isArrival ? describeProgress(view) : describeDescent(events, view)))
    );
  });

  return {
    scene: 'maze',
    label: entry.label,
    recording,
    playback,
    announcer,
    remarks: computed(
      () =>
        risks.remarks.value && [...marks(), ...risks.remarks.value].sort((a, b) => a.moveIndex - b.moveIndex),
    ),
    summary: risks.summary,
    picture: computed(() => pictureOf(playback.snapshot.value, verdict.value, context)),
    reading: computed(() => readingOn(playback.snapshot.value.view)),
    seekFloor: (floor) => playback.seek(arrivals[floor - 1] ?? 0),
    playOn: () => takeOver(services, descentRulesOf(setup), entry, history.played),
  };
}

/** A moment on the way to a gem: a position, and maybe a step of a proof to show on it. */
type Slide = DescentView & { readonly marks?: Marks; readonly proof?: BuriedExplanation };

/** Goes on from the last step on a floor to each gem that was left there, and proves every step on the way. It opens at the hardest. */
export async function reviewGems(
  { recording: run, setup, history }: DescentReplay,
  asked: number,
  context: ScreenContext,
): Promise<Review<'maze'>> {
  const { services, leaving } = context;
  const entry = recognise(setup, run);
  const partings = partingsOf(history.turns);
  const floor = clamp(asked, 1, partings.length);
  const way = await orThrow(services.solver.run(leaving, 'wayToGems', run, floor));
  const slides = way.flatMap(({ view, events, hint, marks }): Snapshot<DescentEvent, Slide>[] => {
    const proofs = hint ? explainHint(hint, view, false) : [undefined];
    return proofs.map((proof, step) => ({
      view: { ...view, marks, proof },
      events: step === 0 ? events : [],
    }));
  });
  const playback = new Playback(slideShow(slides), context, (slide) =>
    slide.view.proof ? PROOF_MS : moveDuration(slide),
  );
  const found = slides.flatMap(({ events }, index) =>
    events.some(({ kind }) => kind === 'foundGem') ? [index] : [],
  );
  const announcer = new Announcer();
  effectUntilLeft(context, () => {
    const { view, events } = playback.snapshot.value;
    announcer.show(view.proof?.words ?? (() => describeEvents(events, view)));
  });
  const cruxes = found.map((end, gem) => {
    const start = found[gem - 1] ?? 0;
    return start + cruxOf(slides.slice(start, end).map(({ view }) => view.proof));
  });
  playback.seek(cruxes[0] ?? 0);
  return {
    scene: 'maze',
    label: entry.label,
    recording: run,
    playback,
    announcer,
    remarks: computed(() =>
      cruxes.map((moveIndex, gem): Remark => ({
        moveIndex,
        kind: 'floor',
        title: t('descent.review.gem', { number: gem + 1 }),
      })),
    ),
    summary: computed(() => (found.length === 0 ? t('descent.review.noWay') : '')),
    picture: computed(() => {
      const slide = playback.snapshot.value;
      return { ...pictureOf(slide, slide.view.proof, context), marks: slide.view.marks };
    }),
    reading: computed(() => readingOn(playback.snapshot.value.view)),
    playOn: () =>
      takeOver(services, descentRulesOf(setup), entry, history.turns.slice(0, partings[floor - 1])),
  };
}

/** Moments that are already worked out, as a history that can be played back. */
function slideShow(slides: readonly Snapshot<DescentEvent, Slide>[]): History<null, DescentEvent, Slide> {
  let shown = 0;
  const game: Game<null, DescentEvent, Slide> = {
    status: 'playing',
    play: () => [...slides[++shown].events],
    undo: () => void shown--,
    view: () => slides[shown].view,
  };
  return new History(
    game,
    slides.slice(1).map(() => ({ move: null, time: 0 })),
  );
}

function pictureOf(
  snapshot: Snapshot<DescentEvent, DescentView>,
  verdict: BuriedExplanation | undefined,
  { services }: ScreenContext,
): MazePicture {
  const { rules, floors } = snapshot.view;
  const { lights, counts } = verdict ?? {};
  return { ...replayPicture(snapshot, rules, services), place: floorPlace(floors.at(-1)!), lights, counts };
}

function readingOn(view: DescentView): string {
  return [
    t('descent.floorNumber', { floor: view.floor }),
    t('descent.gemCount', { count: view.gems }),
    readingOf(view),
  ].join(' · ');
}

function recognise(setup: DescentSetup, { label }: Recording): DescentEntry {
  const day = label && dayOf(label);
  return day ? { ...dayEntry(day), setup } : seedEntry(setup);
}
