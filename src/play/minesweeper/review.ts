import { type Signal, computed, signal } from '@preact/signals-core';
import { type Recording, playThrough, writeTurns } from '../../core/formats/recording.ts';
import { cellAt, centreOf } from '../../core/grid.ts';
import type { Field } from '../../core/minesweeper/board.ts';
import { type Pause, longestPauses } from '../../core/minesweeper/pauses.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { bbbv, solvedBbbv } from '../../core/minesweeper/stats.ts';
import { Problem } from '../../core/problem.ts';
import type { Light } from '../pictures.ts';
import type { MinesPicture } from '../pictures.ts';
import { t } from '../../systems/language.ts';
import { percent, seconds } from '../figures.ts';
import { tellMove, tellVerdict } from './narration.ts';
import { boardEntry } from './entry.ts';
import { OddsWatch } from './odds-watch.ts';
import { Playback } from '../playback.ts';
import { Voice } from '../voice.ts';
import type { Guess } from '../../core/minesweeper/review.ts';
import { needed } from '../../systems/worker/solver.ts';
import { type Remark, type Review, takeOver } from '../review.ts';
import { type Visit, during } from '../services.ts';

/** The solver lingers before a guess, so that the watcher can see what it faces. */
const BOT_PACE_MS = { sure: 130, guess: 950 };

export interface MinesReview extends Review<'mines'> {
  readonly showsOdds: Signal<boolean>;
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
  { services, leaving }: Visit,
): Promise<Recording> {
  const { setup, moves } = await needed(services.solver.run(leaving, 'playOut', field, seed));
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

export function reviewMines(recording: Recording, visit: Visit): MinesReview {
  const { services, leaving } = visit;
  const { setup, history } = playThrough(MINES_RULES, recording);
  if (!setup.mineCells) throw new Problem('brokenFile', { where: 'setup' });
  const board = { ...setup, mineCells: setup.mineCells };
  const { turns } = history;
  const entry = boardEntry(board, setup.start);
  const label = recording.label?.kind === 'dailyMines' ? recording.label : entry.label;
  const playback = new Playback(history, visit);
  const voice = new Voice();
  const odds = new OddsWatch(visit);
  const showsOdds = signal(false);

  const guesses = signal<Guess[] | undefined>(undefined);
  void services.solver
    .run(
      leaving,
      'findGuesses',
      setup,
      turns.map(({ move }) => move),
    )
    .then((found) => (guesses.value = found ?? []));
  const pauses = longestPauses(turns);
  const remarkOnPause = ({ moveIndex, length }: Pause): Remark => {
    return {
      moveIndex,
      kind: 'pause',
      title: t('replay.marks.pause', { time: seconds(length, 1) }),
      text: t('replay.pause', { time: seconds(length, 1) }),
    };
  };
  const remarkOn = ({ moveIndex, verdict }: Guess): Remark => {
    const blunder = verdict.risk === 1;
    const title = t(`replay.marks.${blunder ? 'provenMine' : verdict.kind}`, { risk: percent(verdict.risk) });
    return {
      moveIndex,
      kind: blunder ? 'needless' : verdict.kind,
      title,
      text: tellVerdict(verdict),
    };
  };
  const remarks = computed(
    () =>
      guesses.value &&
      [...guesses.value.map(remarkOn), ...pauses.map(remarkOnPause)].sort(
        (a, b) => a.moveIndex - b.moveIndex,
      ),
  );

  const follow = (): void => {
    const { view, events, moveIndex } = playback.moment.value;
    const ended = view.status !== 'playing';
    const told =
      remarks.value?.filter((remark) => remark.moveIndex === moveIndex).map(({ text }) => text) ?? [];
    // During play a remark stays until the next, or it would be gone before it is read.
    if (ended) voice.say(`replay.${view.status}`);
    else if (told.length > 0 || !playback.playing.value) voice.say(() => told.join(' '));
    if (!playback.playing.value) voice.whisper(() => tellMove(events, view));
    void odds.follow(ended || !showsOdds.value ? undefined : view);
  };
  during(visit, follow);

  return {
    scene: 'mines',
    recording,
    playback,
    voice,
    remarks,
    label,
    showsOdds,
    figures: {
      time: recording.time,
      clicks: recording.clicks,
      total: bbbv(board),
      solved: solvedBbbv(board, playback.ending.faces),
    },
    summary: computed(() => (guesses.value?.length === 0 ? t('replay.noGuesses') : '')),
    picture: computed((): MinesPicture => {
      const { view, events, moveIndex } = playback.moment.value;
      const guess = guesses.value?.find((other) => other.moveIndex === moveIndex);
      const shown = turns[guess ? moveIndex : moveIndex - 1];
      const cell = shown && cellAt(view, shown.move.at);
      const lights = new Map<number, Light>(
        guess?.verdict.kind === 'needless' ? [[guess.verdict.safe, 'is-safe']] : [],
      );
      return {
        view,
        events,
        lights,
        focus: cell ?? centreOf(view),
        cursor: shown && { cell },
        odds: odds.result.value?.odds,
      };
    }),
    reading: computed(() => seconds(playback.timeAt(playback.moveIndex))),
    playOn: () =>
      takeOver(
        services,
        MINES_RULES,
        { ...entry, label, setup: { ...entry.setup, freeFlags: setup.freeFlags } },
        history.played,
      ),
  };
}
