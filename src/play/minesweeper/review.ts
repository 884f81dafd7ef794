import { type ReadonlySignal, type Signal, computed, signal } from '@preact/signals-core';
import { type PlayedRecording, type Recording, writeTurns } from '../../core/formats/recording.ts';
import { cellAt, centreOf } from '../../core/grid.ts';
import type { Board, Field } from '../../core/minesweeper/board.ts';
import type { GameReview } from '../../core/minesweeper/review/review.ts';
import type { MinesMove } from '../../core/minesweeper/moves.ts';
import { MINES_RULES, type MinesEvent, type MinesView } from '../../core/minesweeper/rules.ts';
import type { MinesSetup } from '../../core/minesweeper/setup.ts';
import { bbbv, solvedBbbv } from '../../core/minesweeper/stats/bbbv.ts';
import { Problem } from '../../core/problem.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { seconds, sentences } from '../text/figures.ts';
import { describeLights } from '../text/explanation.ts';
import { LatestAnswer } from '../latest.ts';
import type { MinesPicture } from '../pictures.ts';
import { Playback } from '../replay/playback.ts';
import { type Review, takeOver } from '../replay/review.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { Announcer } from '../text/announcer.ts';
import { isDaily } from '../daily/days.ts';
import { boardEntry } from './entry.ts';
import { describeMove } from './narration.ts';
import { OddsWatch } from './odds-watch.ts';
import { type Comment, commentOn, remarksOn, describeCoverage } from './remarks.ts';
import { minesPlace } from '../places.ts';

/** The solver lingers before a guess, so that the watcher can see what it faces. */
const BOT_PACE_MS = { sure: 130, guess: 950 };

export type MinesReplay = PlayedRecording<MinesSetup, MinesMove, MinesEvent, MinesView>;

export interface MinesReview extends Review<'mines'> {
  readonly board: Board;
  readonly showsOdds: Signal<boolean>;
  readonly odds: OddsWatch;
  /** Nothing while the solver is still looking. */
  readonly found: ReadonlySignal<GameReview | undefined>;
  readonly comment: ReadonlySignal<Comment | undefined>;
  readonly figures: {
    readonly time: number;
    readonly solved: number;
    readonly total: number;
    readonly clicks: number;
  };
}

/** A game by the strongest player, paced to be watched. */
export async function botRecording(
  field: Field,
  seed: number,
  { services, leaving }: ScreenContext,
): Promise<Recording> {
  const { setup, moves } = await orThrow(services.solver.run(leaving, 'playOut', field, seed));
  let time = -BOT_PACE_MS.guess;
  const paced = moves.map((move, index) => ({
    move,
    time: (time += BOT_PACE_MS[move.guess || index < 2 ? 'guess' : 'sure']),
  }));
  const turns = writeTurns(MINES_RULES, paced);
  return {
    rules: MINES_RULES.id,
    setup: MINES_RULES.writeSetup(setup),
    ...turns,
    time: turns.times.at(-1)!,
    clicks: moves.length,
    assisted: true,
  };
}

export function reviewMines({ recording, setup, history }: MinesReplay, context: ScreenContext): MinesReview {
  const { services } = context;
  if (!setup.mineCells) throw new Problem('brokenFile', { where: 'setup' });
  const board = { ...setup, mineCells: setup.mineCells };
  const { turns } = history;
  const entry = boardEntry(board, setup.start);
  const label = recording.label && isDaily(recording.label) ? recording.label : entry.label;
  const playback = new Playback(history, context);
  const announcer = new Announcer();
  const odds = new OddsWatch(context);
  const showsOdds = signal(false);

  const reviewing = new LatestAnswer('reviewGame', context);
  void reviewing.ask(recording);
  const found = reviewing.answer;
  const failed = computed(() => reviewing.status.value === 'failed');
  const remarks = computed(() => (found.value ? remarksOn(found.value) : failed.value ? [] : undefined));
  const comment = computed(() => {
    const { view, moveIndex } = playback.snapshot.value;
    const next = turns.at(moveIndex);
    // Wasted clicks come too fast to read during play, and would talk over the rest.
    const review = found.value && playback.playing.value ? { ...found.value, waste: [] } : found.value;
    return review && next && commentOn(review, moveIndex, view, cellAt(view, next.move.at));
  });

  effectUntilLeft(context, () => {
    const { view, events, moveIndex } = playback.snapshot.value;
    const { text = '', deduction, lights } = comment.value ?? {};
    // During play a comment goes with its lights, and the name of the mark just passed stays to be read.
    const passed = remarks.value?.find(
      (remark) => remark.moveIndex === moveIndex - 1 && remark.kind !== 'waste',
    );
    if (view.status !== 'playing') announcer.show(`replay.${view.status}`);
    else if (playback.isAtEnd) announcer.show('replay.unfinished');
    else if (text || !playback.playing.value) announcer.show(() => text);
    else if (passed) announcer.show(() => `${passed.title} (${t('replay.atMove', { number: moveIndex })})`);
    if (!playback.playing.value)
      announcer.announce(() =>
        sentences(describeMove(events, view), deduction?.text, lights && describeLights({ lights }, view)),
      );
  });
  effectUntilLeft(context, () => {
    const { view } = playback.snapshot.value;
    void odds.follow(view.status === 'playing' && showsOdds.value ? view : undefined);
  });

  return {
    scene: 'mines',
    recording,
    playback,
    announcer,
    remarks,
    label,
    board,
    showsOdds,
    figures: {
      time: recording.time,
      clicks: recording.clicks,
      total: bbbv(board),
      solved: solvedBbbv(board, playback.ending.faces),
    },
    odds,
    comment,
    found,
    summary: computed(() =>
      found.value ? describeCoverage(found.value) : failed.value ? t('replay.failed') : '',
    ),
    picture: computed((): MinesPicture => {
      const { view, events, moveIndex } = playback.snapshot.value;
      // A comment is about the move to come.
      const shown = turns[comment.value ? moveIndex : moveIndex - 1];
      const cell = shown && cellAt(view, shown.move.at);
      return {
        view,
        events,
        place: minesPlace(services),
        lights: comment.value?.lights,
        focus: cell ?? centreOf(view),
        cursor: shown && { cell },
        odds: odds.result.value?.odds,
      };
    }),
    // An unfinished game's clock ran on after its last move.
    reading: computed(() => seconds(playback.isAtEnd ? recording.time : playback.timeAt(playback.moveIndex))),
    playOn: () =>
      takeOver(
        services,
        MINES_RULES,
        { ...entry, setup: { ...entry.setup, freeFlags: setup.freeFlags } },
        history.played,
      ),
  };
}
