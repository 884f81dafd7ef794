import { computed } from '@preact/signals-core';
import { DESCENT_RULES, type DescentSetup } from '../../core/descent/rules.ts';
import { type Recording, playThrough } from '../../core/formats/recording.ts';
import type { Level } from '../../core/maze/level.ts';
import { rulesOf } from '../../core/maze/rules.ts';
import { t } from '../../systems/language.ts';
import { dayEntry, dayOf } from '../daily/days.ts';
import { narrateReplay, paceOf, readingOf, replayPicture } from '../walk/replay.ts';
import { parRecording, reviewMaze } from '../maze/review.ts';
import { RiskReview } from '../walk/risk-review.ts';
import type { MazePicture } from '../pictures.ts';
import { Playback } from '../replay/playback.ts';
import { type Remark, type Review, takeOver } from '../replay/review.ts';
import type { ScreenContext } from '../services.ts';
import { type DescentEntry, seedEntry } from './entry.ts';
import { doorsTaken, placeOfFloor } from './floors.ts';
import { describeDescent, describeProgress } from './narration.ts';

export interface DescentReview extends Review<'maze'> {
  /** The floor on the screen, from 1. */
  readonly floor: number;
  seekFloor(floor: number): void;
}

/** A whole run on one timeline, with a mark for each floor and each risk. */
export function reviewDescent(recording: Recording, context: ScreenContext): DescentReview {
  const { services } = context;
  const { setup, history } = playThrough(DESCENT_RULES, recording);
  const entry = recognise(setup, recording);
  const arrivals = [
    0,
    ...history.turns.flatMap(({ move }, index) => (move.kind === 'door' ? [index + 1] : [])),
  ];
  const playback = new Playback(history, context, paceOf);
  const risks = new RiskReview(recording, context);
  const lesson = computed(() => risks.lessonAt(playback.snapshot.value));

  const floorMarks = (): Remark[] =>
    playback.ending.floors.map((floor, index) => ({
      moveIndex: arrivals[index],
      kind: 'floor',
      title: t('descent.review.floor', { ...floor, count: floor.steps, floor: index + 1 }),
    }));

  const announcer = narrateReplay(playback, context, () => {
    const { view, events, moveIndex } = playback.snapshot.value;
    const isArrival = arrivals.includes(moveIndex);
    return (
      lesson.value?.words ?? (() => (isArrival ? describeProgress(view) : describeDescent(events, view)))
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
        risks.remarks.value &&
        [...floorMarks(), ...risks.remarks.value].sort((a, b) => a.moveIndex - b.moveIndex),
    ),
    summary: risks.summary,
    picture: computed((): MazePicture => {
      const snapshot = playback.snapshot.value;
      return {
        ...replayPicture(snapshot, { shuffles: snapshot.view.rules.shuffles }, services),
        place: placeOfFloor(snapshot.view.floor),
        lights: lesson.value?.lights,
      };
    }),
    reading: computed(() => readingOn(playback.snapshot.value.view)),
    get floor() {
      return playback.snapshot.value.view.floor;
    },
    seekFloor: (floor) => playback.seek(arrivals[floor - 1] ?? 0),
    playOn: () => takeOver(services, DESCENT_RULES, entry, history.played),
  };
}

/** The target route of one floor, set where that floor was. */
export async function reviewTarget(
  run: Recording,
  asked: number,
  context: ScreenContext,
): Promise<Review<'maze'>> {
  const { setup, history } = playThrough(DESCENT_RULES, run);
  const doors = doorsTaken(setup, history.turns);
  const floor = Math.min(Math.max(asked, 1), doors.length);
  const { recording } = await parRecording(floorRecording(run, doors[floor - 1].level), context);
  const review = reviewMaze(recording, false, context);
  const picture = computed((): MazePicture => {
    const { view, ...rest } = review.picture.value;
    return { ...rest, view: { ...view, floor }, place: placeOfFloor(floor) };
  });
  const reading = computed(() => readingOn(picture.value.view));
  return { ...review, label: recognise(setup, run).label, picture, reading };
}

/** One floor of a run as a maze of its own, with no move made. */
function floorRecording(run: Recording, level: Level): Recording {
  const rules = rulesOf(level);
  const text = rules.writeSetup({ level, seed: level.seed ?? 0 });
  return { ...run, rules: rules.id, setup: text, moves: [], times: [], label: undefined };
}

function readingOn(view: MazePicture['view']): string {
  return `${t('descent.floorNumber', { floor: view.floor })} · ${readingOf(view)}`;
}

function recognise(setup: DescentSetup, { label }: Recording): DescentEntry {
  const day = label && dayOf(label);
  return day ? { ...dayEntry(day), setup } : seedEntry(setup);
}
