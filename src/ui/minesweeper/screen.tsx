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
import { MinesControls } from '../../play/minesweeper/controls.ts';
import { readMinesEntry } from '../../play/minesweeper/entry.ts';
import { MinesMatch } from '../../play/minesweeper/match.ts';
import { seconds } from '../../play/figures.ts';
import { titleOf } from '../../play/titles.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { showDialog } from '../dialog.tsx';
import { MinesHelp } from '../parts/help.tsx';
import { LevelButtons } from './levels.tsx';
import type { Screen } from '../pages.ts';
import { Button, IconButton, pressing } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';
import { Figure } from '../parts/figures.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Cover, CursorPlace, Dashboard, type Props } from './panel.tsx';
import { MinesResult, shareBoard } from './result.tsx';
import type { Visit } from '../../play/services.ts';
import { prepareSound } from '../../systems/sound.ts';
import { change, records } from '../../systems/storage/browser.ts';
import { badgeOf, dayPageOf } from '../daily/result.tsx';

export async function open(visit: Visit): Promise<Screen> {
  const match = new MinesMatch(await readMinesEntry(visit), visit);
  const input = new MinesControls(match);
  prepareSound();
  return () => <MinesScreen match={match} input={input} />;
}

function MinesScreen({ match, input }: Props): VNode {
  const { view, run } = match;
  const ending = match.ending.value;
  const act = pressing(input);
  const disabled = match.paused.value;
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
      memory={match}
      controls={{ scope: 'mines', press: (pressed) => input.press(pressed) }}
      voice={match.voice}
      status={view.status}
      title={titleOf(run.label)}
      badge={badgeOf(match)}
      back={dayPageOf(match)}
      help={help}
      firstVisit="mines"
      tools={<IconButton icon={Share2} label={t('app.share.title')} onClick={() => shareBoard(match)} />}
      gauges={
        <Dashboard
          match={match}
          input={input}
          onFace={() => (run.hasMoves ? match.newGame() : showDialog(help))}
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
        <div class="flag-switch" role="group" aria-label={t('play.mines.tapDoes')}>
          <Button
            icon={Shovel}
            label={t('play.mines.reveal')}
            pressed={!flagging}
            onClick={() => change({ flagging: false })}
          />
          <Button
            icon={Flag}
            label={t('play.mines.flag')}
            pressed={flagging}
            onClick={() => change({ flagging: true })}
          />
        </div>
      </div>
      <div class="actions">
        <Button icon={Plus} label={t('play.mines.new')} primary={Boolean(ending)} {...act('newGame')} />
        <Button
          icon={RotateCcw}
          label={t('play.mines.again')}
          assists={!run.assisted && run.setup.mineCells !== undefined}
          {...act('restart')}
        />
        <Button
          icon={Undo2}
          label={t('play.undo')}
          assists={match.undoAssists}
          disabled={disabled}
          {...act('undo')}
        />
        <Button icon={Redo2} label={t('play.redo')} disabled={disabled} {...act('redo')} />
        {!ending && (
          <Button
            icon={Lightbulb}
            label={t('play.askHint')}
            assists={match.helpAssists}
            disabled={disabled}
            {...act('hint')}
          />
        )}
        {!ending && (
          <Button
            icon={Percent}
            label={t(match.odds.result.value?.exact === false ? 'play.mines.roughOdds' : 'play.mines.odds')}
            pressed={match.showsOdds}
            assists={match.helpAssists}
            disabled={disabled}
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
