import { computed, useSignal } from '@preact/signals';
import {
  Clapperboard,
  Flag,
  Grid3x3,
  Lightbulb,
  Pause,
  Percent,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Share2,
  Shovel,
  Timer as TimerIcon,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { bbbv } from '../../../core/minesweeper/stats.ts';
import { address, goAndReturn, linkTo } from '../../address.ts';

import { t } from '../../language.ts';
import { type Ending, visitOf } from '../../match/match.ts';
import { MinesControls } from '../../match/mines-controls.ts';
import { readMinesEntry, shareAddress } from '../../match/mines-entry.ts';
import { MinesMatch } from '../../match/mines-match.ts';
import { dailyResult } from '../../narration/daily.ts';
import { place, seconds, sentences } from '../../narration/figures.ts';
import { titleOf } from '../../narration/titles.ts';
import { RECORD, records, streak } from '../../storage/records.ts';
import { Dialog, dialog, showDialog } from '../dialog.tsx';
import { MinesHelp } from '../dialogs/help.tsx';
import { LevelButtons } from '../dialogs/mines-level.tsx';
import { share } from '../dialogs/share.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton, Button, IconButton, pressing } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';
import { Figure } from '../parts/figures.tsx';
import { MinesFigures } from '../parts/mines-figures.tsx';
import { Table } from '../parts/table.tsx';

interface Props {
  readonly match: MinesMatch;
  readonly hands: MinesControls;
}

export async function open(params: URLSearchParams, leaving: AbortSignal): Promise<Screen> {
  const behindDialog = computed(() => dialog.value !== undefined);
  const match = new MinesMatch(await readMinesEntry(params, leaving), visitOf(params, leaving), behindDialog);
  const hands = new MinesControls(match);
  const { untouched, setup, assisted } = match.run;
  const opening = setup.start !== undefined ? 'beginAtMark' : setup.mineCells ? 'laidAlready' : 'firstIsSafe';
  const welcome = sentences(t(`play.mines.${opening}`), assisted && t('play.mines.knownBoard'));
  if (!match.over) match.voice.say(untouched ? welcome : t('play.resumed'));
  return () => <MinesScreen match={match} hands={hands} />;
}

function MinesScreen({ match, hands }: Props): VNode {
  const { view, run } = match;
  const ending = match.ending.value;
  const act = pressing(hands);
  const help = (): VNode => (
    <MinesHelp>
      <LevelButtons current={run.setup} />
    </MinesHelp>
  );
  const best = records.get(RECORD.field(run.setup, match.noGuess));
  const flagging = hands.flagging.value;
  return (
    <Table
      scene="mines"
      picture={hands.picture}
      hands={hands}
      controls={{ scope: 'mines', press: (pressed) => hands.press(pressed) }}
      voice={match.voice}
      status={view.status}
      title={titleOf(run.label)}
      badge={match.assisted.value && t('play.assisted')}
      help={help}
      firstVisit="mines"
      tools={<IconButton icon={Share2} label={t('app.share.title')} onClick={() => shareBoard(match)} />}
      gauges={
        <Dashboard
          match={match}
          hands={hands}
          onFace={() => (run.untouched ? showDialog(help) : match.newGame())}
        />
      }
      cover={<Cover match={match} hands={hands} />}
    >
      {ending ? (
        <MinesResult match={match} ending={ending} best={best} />
      ) : (
        <div class="setup">
          <LevelButtons current={run.setup} />
          <dl class="figures">
            <Figure label={t('play.best')} testId="best">
              {best === undefined ? undefined : seconds(best)}
            </Figure>
            <Figure label={t('play.position')} testId="position">
              <CursorPlace match={match} hands={hands} />
            </Figure>
          </dl>
        </div>
      )}
      {ending && (
        <span class="unseen" data-testid="position">
          <CursorPlace match={match} hands={hands} />
        </span>
      )}
      <div class="switches">
        <Switch
          label={t('play.mines.noGuess')}
          note={t('play.mines.noGuessNote')}
          on={match.noGuess}
          onChange={(on) => match.setNoGuess(on)}
        />
        <div class="touch-mode" role="group" aria-label={t('play.mines.tapDoes')}>
          <Button
            icon={Shovel}
            label={t('play.mines.reveal')}
            pressed={!flagging}
            onClick={() => (hands.flagging.value = false)}
          />
          <Button
            icon={Flag}
            label={t('play.mines.flag')}
            pressed={flagging}
            onClick={() => (hands.flagging.value = true)}
          />
        </div>
      </div>
      <div class="actions">
        <Button icon={Plus} label={t('play.mines.new')} primary={Boolean(ending)} {...act('newGame')} />
        <Button icon={RotateCcw} label={t('play.mines.again')} {...act('restart')} />
        <Button icon={Undo2} label={t('play.undo')} {...act('undo')} />
        <Button icon={Redo2} label={t('play.redo')} {...act('redo')} />
        {!ending && <Button icon={Lightbulb} label={t('play.askHint')} {...act('hint')} />}
        {!ending && (
          <Button
            icon={Percent}
            label={t(match.odds.result.value?.exact === false ? 'play.mines.roughOdds' : 'play.mines.odds')}
            pressed={match.odds.on.value}
            {...act('odds')}
          />
        )}
        {!ending && (
          <Button icon={Pause} label={t('play.mines.pause')} pressed={match.paused.value} {...act('pause')} />
        )}
      </div>
    </Table>
  );
}

function shareBoard({ run, setup, ending: { value: ending } }: MinesMatch): void {
  const daily = run.label.kind === 'dailyMines';
  const result = daily && ending ? dailyResult(ending.summary, linkTo(run.address)) : undefined;
  void share({ result, board: daily ? run.address : shareAddress(setup), recording: ending?.recording });
}

/** Its own component, so that a cursor move redraws nothing else. */
function CursorPlace({ match, hands }: Props): VNode {
  return <>{place(match.view, hands.cursor.value)}</>;
}

function Dashboard({ match, hands, onFace }: Props & { onFace: () => void }): VNode {
  const { mines, flags, status } = match.view;
  const mood = match.halted.value ? 'asleep' : hands.grip.value ? 'tense' : 'front';
  return (
    <div class="dashboard">
      <p>
        <Art tile="flag" />
        <span class="unseen">{t('play.mines.minesLeft')}</span>
        <b data-testid="mines-left">{mines - flags}</b>
      </p>
      <ArtButton
        class="face"
        label={t(match.run.untouched ? 'play.mines.faceHelp' : 'play.mines.new')}
        onClick={onFace}
      >
        <Art tile={`mole-${status === 'playing' ? mood : status}`} />
      </ArtButton>
      <p>
        <span class="unseen">{t('play.mines.time')}</span>
        <Timer match={match} />
      </p>
      <IconButton
        icon={Grid3x3}
        label={t('app.level')}
        onClick={() =>
          showDialog(() => (
            <Dialog title={t('app.level')}>
              <LevelButtons current={match.run.setup} />
            </Dialog>
          ))
        }
      />
    </div>
  );
}

/** Wakes once a second, on the second. */
function Timer({ match }: { match: MinesMatch }): VNode {
  const ticks = useSignal(0);
  const running = match.started && !match.halted.value;
  const { now } = match.run.clock;
  useLayoutEffect(() => {
    const timer = running ? setTimeout(() => ticks.value++, 1001 - (now % 1000)) : undefined;
    return () => clearTimeout(timer);
  }, [running, ticks.value, match.run]);
  return (
    <>
      <b data-testid="timer">{Math.floor(now / 1000)}</b>
      <TimerIcon aria-hidden />
    </>
  );
}

function Cover({ match, hands }: Props): VNode | null {
  if (match.paused.value) {
    return (
      <div class="cover">
        <Art tile="mole-asleep" />
        <Button
          icon={Play}
          label={t('play.mines.resume')}
          keys="pause"
          primary
          onClick={() => hands.press({ action: 'pause' })}
        />
      </div>
    );
  }
  if (match.defeated.value === undefined) return null;
  return (
    <div class="cover">
      <p>{t('play.mines.defeatedShort')}</p>
      <Button
        label={t('play.mines.playOrdinary')}
        keys="confirm"
        primary
        onClick={() => match.acceptOrdinaryBoard()}
      />
    </div>
  );
}

function MinesResult({ match, ending, best }: { match: MinesMatch; ending: Ending; best?: number }): VNode {
  const { summary, newBest } = ending;
  const { setup, label } = match.run;
  const total = useMemo(
    () => (summary.won ? summary.bbbv! : bbbv({ ...setup, mineCells: setup.mineCells! })),
    [summary],
  );
  const days = label.kind === 'dailyMines' ? streak('mines') : 0;
  const record = newBest
    ? t('play.newBest')
    : best !== undefined && t('play.bestSoFar', { score: seconds(best) });
  return (
    <section class="result" aria-labelledby="result">
      <h2 id="result">{t(summary.won ? 'play.mines.cleared' : 'play.mines.boom')}</h2>
      <MinesFigures time={summary.score} solved={summary.bbbv!} total={total} clicks={summary.clicks!} />
      <p>
        {sentences(
          record,
          summary.won && summary.kind === 'assisted' && t('play.noRecord'),
          days > 0 && `${t('app.streak', { count: days })}.`,
        )}
      </p>
      <div class="row">
        <Button
          icon={Clapperboard}
          label={t('play.review')}
          onClick={() => goAndReturn(address('replay', { id: summary.id }), match.wayBack)}
        />
        <Button icon={Share2} label={t('app.share.title')} onClick={() => shareBoard(match)} />
      </div>
    </section>
  );
}
