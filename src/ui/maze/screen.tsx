import { Eye, EyeOff, Flag, Lightbulb, Redo2, RotateCcw, Share2, Shuffle, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { address, go } from '../../systems/address.ts';
import { CAMPAIGN } from '../../play/maze/campaign.ts';

import type { Controls, Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { MazeControls } from '../../play/maze/controls.ts';
import { hasOtherSeeds, isClassic } from '../../play/maze/entry.ts';
import { MazeMatch } from '../../play/maze/match.ts';
import { titleOf } from '../../play/titles.ts';
import { settings } from '../../systems/storage/browser.ts';
import { showDialog } from '../dialog.tsx';
import { BonusMenu } from './bonus-menu.tsx';
import { MazeHelp } from '../parts/help.tsx';
import type { Screen } from '../pages.ts';
import { Button, IconButton, pressing } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { AimForm, BagButtons, MazeGauges, OpenMoves, focusAimField } from './panel.tsx';
import { MazeResult, nextLevelOf, shareMaze } from './result.tsx';
import type { Visit } from '../../play/services.ts';
import { prepareSound } from '../../systems/sound.ts';
import { badgeOf, dayPageOf } from '../daily/result.tsx';

export function open(visit: Visit): Screen {
  const match = new MazeMatch(visit);
  const input = new MazeControls(match, visit.leaving);
  const { kind, name } = match.run.label;
  const back = kind === 'test' ? address('editor', { id: name }) : kind === 'campaign' ? '#/campaign' : '#/';
  prepareSound();

  const controls: Controls = {
    scope: 'maze',
    press(pressed: Press) {
      const next = match.over && nextLevelOf(match);
      if (pressed.action === 'bonuses')
        showDialog(() => <BonusMenu bag={match.view.bag} onChoose={(action) => input.press({ action })} />);
      else if (pressed.action === 'confirm' && next) go(next);
      else input.press(pressed);
    },
    digit: focusAimField,
  };
  return () => <MazeScreen match={match} input={input} controls={controls} back={back} />;
}

function MazeScreen({
  match,
  input,
  controls,
  back,
}: {
  match: MazeMatch;
  input: MazeControls;
  controls: Controls;
  back: string;
}): VNode {
  const { view } = match;
  const { label } = match.run;
  const ending = match.ending.value;
  const number = CAMPAIGN.findIndex(({ id }) => label.kind === 'campaign' && id === label.name) + 1;
  const act = pressing(controls);
  const { preview } = settings.value;
  return (
    <BoardLayout
      scene="maze"
      picture={input.picture}
      pointer={input}
      memory={match}
      controls={controls}
      voice={match.voice}
      status={view.status}
      title={number > 0 ? `${number}. ${titleOf(label)}` : titleOf(label)}
      badge={badgeOf(match)}
      back={dayPageOf(match) ?? back}
      help={() => <MazeHelp hidden={view.hidden} teleport={view.teleport} />}
      firstVisit={view.hidden ? 'hidden' : 'maze'}
      tools={<IconButton icon={Share2} label={t('app.share.title')} onClick={() => shareMaze(match)} />}
      gauges={<MazeGauges match={match} />}
    >
      {ending ? (
        <MazeResult match={match} ending={ending} />
      ) : (
        <>
          {number > 0 && <p class="guide">{t(`campaign.levels.${CAMPAIGN[number - 1].id}.nudge`)}</p>}
          <div class="kit">
            <BagButtons view={view} hint={match.hint.value} controls={controls} />
            <OpenMoves view={view} controls={controls} />
          </div>
          {input.aim.value && <AimForm view={view} input={input} />}
        </>
      )}
      <div class="actions">
        <Button icon={Undo2} label={t('play.undo')} assists={match.undoAssists} {...act('undo')} />
        <Button icon={Redo2} label={t('play.redo')} {...act('redo')} />
        <Button icon={RotateCcw} label={t('play.maze.restart')} {...act('restart')} />
        {hasOtherSeeds(label) && <Button icon={Shuffle} label={t('play.maze.newSeed')} {...act('newGame')} />}
        {!ending && (
          <Button icon={Lightbulb} label={t('play.askHint')} assists={!match.run.assisted} {...act('hint')} />
        )}
        {!ending && (
          <Button
            icon={preview ? Eye : EyeOff}
            label={t('play.maze.preview')}
            pressed={preview}
            {...act('preview')}
          />
        )}
        {!ending && view.hidden && (
          <Button
            icon={Flag}
            label={t('play.mines.flag')}
            pressed={input.aim.value?.purpose === 'flag'}
            {...act('suspect')}
          />
        )}
      </div>
      {isClassic(label) && !ending && !input.aim.value && (
        <Switch
          label={t('play.maze.freeTeleport')}
          note={t('play.maze.freeTeleportNote')}
          on={label.kind === 'freeClassic'}
          onChange={(free) => match.setFreeTeleport(free)}
        />
      )}
    </BoardLayout>
  );
}
