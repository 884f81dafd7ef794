import { computed } from '@preact/signals';
import {
  Flag,
  Lightbulb,
  Pause,
  Percent,
  Plus,
  Redo2,
  RotateCcw,
  Share2,
  Shovel,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../systems/language.ts';
import { visitOf } from '../../play/match.ts';
import { MinesControls } from '../../play/minesweeper/controls.ts';
import { readMinesEntry } from '../../play/minesweeper/entry.ts';
import { MinesMatch } from '../../play/minesweeper/match.ts';
import { seconds, sentences } from '../../play/figures.ts';
import { titleOf } from '../../play/titles.ts';
import { RECORD, records } from '../../systems/storage/records.ts';
import { dialog, showDialog } from '../dialog.tsx';
import { MinesHelp } from '../parts/help.tsx';
import { LevelButtons } from './levels.tsx';
import type { Screen } from '../pages.ts';
import { Button, IconButton, pressing } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';
import { Figure } from '../parts/figures.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Cover, CursorPlace, Dashboard, type Props } from './panel.tsx';
import { MinesResult, shareBoard } from './result.tsx';

export async function open(params: URLSearchParams, leaving: AbortSignal): Promise<Screen> {
  const behindDialog = computed(() => dialog.value !== undefined);
  const match = new MinesMatch(await readMinesEntry(params, leaving), visitOf(params, leaving), behindDialog);
  const input = new MinesControls(match);
  const { untouched, setup, assisted } = match.run;
  const opening = setup.start !== undefined ? 'beginAtMark' : setup.mineCells ? 'laidAlready' : 'firstIsSafe';
  const welcome = sentences(t(`play.mines.${opening}`), assisted && t('play.mines.knownBoard'));
  if (!match.over) match.voice.say(untouched ? welcome : t('play.resumed'));
  return () => <MinesScreen match={match} input={input} />;
}

function MinesScreen({ match, input }: Props): VNode {
  const { view, run } = match;
  const ending = match.ending.value;
  const act = pressing(input);
  const help = (): VNode => (
    <MinesHelp>
      <LevelButtons current={run.setup} />
    </MinesHelp>
  );
  const best = records.get(RECORD.field(run.setup, match.noGuess));
  const flagging = input.flagging.value;
  return (
    <BoardLayout
      scene="mines"
      picture={input.picture}
      pointer={input}
      controls={{ scope: 'mines', press: (pressed) => input.press(pressed) }}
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
          input={input}
          onFace={() => (run.untouched ? showDialog(help) : match.newGame())}
        />
      }
      cover={<Cover match={match} input={input} />}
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
              <CursorPlace match={match} input={input} />
            </Figure>
          </dl>
        </div>
      )}
      {ending && (
        <span class="unseen" data-testid="position">
          <CursorPlace match={match} input={input} />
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
            onClick={() => (input.flagging.value = false)}
          />
          <Button
            icon={Flag}
            label={t('play.mines.flag')}
            pressed={flagging}
            onClick={() => (input.flagging.value = true)}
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
    </BoardLayout>
  );
}
