import { Dices, Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { DESCENT_CONTEST } from '../../play/challenge/descent.ts';
import { Race } from '../../play/challenge/race.ts';
import { descentAddress, readDescentEntry } from '../../play/descent/entry.ts';
import { DescentMatch } from '../../play/descent/match.ts';
import { MazeControls } from '../../play/walk/controls.ts';
import { Tips } from '../../play/walk/tips.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { go } from '../../systems/address.ts';
import { type Controls, isDirection } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { prepareSound } from '../../systems/sound.ts';
import { CHALLENGE, Splits } from '../challenge/descent.tsx';
import { Finish, ShareTool } from '../challenge/send.tsx';
import { badgeOf, dayPageOf } from '../daily/result.tsx';
import { MarkButtons } from '../maze/actions.tsx';
import { MazePanel, mazeKeys } from '../maze/panel.tsx';
import type { Screen } from '../pages.ts';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Button, IconButton, pressing } from '../parts/buttons.tsx';
import { MazeHelp } from '../parts/help.tsx';
import { Doors } from './doors.tsx';
import { DescentGauges } from './gauges.tsx';
import { DescentResult } from './result.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  const match = new DescentMatch(await readDescentEntry(context), context);
  const input = new MazeControls(match, context.leaving);
  const lessons = new Tips(input.picture, context);
  const controls = descentKeys(match, mazeKeys(match, input));
  const sharing = { race: new Race(match, DESCENT_CONTEST, context), parts: CHALLENGE };
  prepareSound();

  return function DescentScreen(): VNode {
    const { view, run } = match;
    const ending = match.ending.value;
    return (
      <BoardLayout
        scene="maze"
        kind="descent"
        picture={input.picture}
        pointer={input}
        memory={match}
        controls={controls}
        announcer={match.announcer}
        status={run.history.game.status}
        title={titleOf(run.label)}
        badge={badgeOf(match)}
        back={dayPageOf(match)}
        help={() => <MazeHelp view={view} descent />}
        tools={
          <>
            {!ending && !match.dayLog.day && (
              <IconButton icon={Dices} label={t('descent.newRun')} onClick={() => go(descentAddress())} />
            )}
            <ShareTool {...sharing} />
          </>
        }
        cover={<Finish {...sharing} />}
        gauges={<DescentGauges view={view} way={input.aiming.way} />}
      >
        {!ending && <Splits view={view} rivals={sharing.race.rivals} />}
        {ending ? (
          <DescentResult match={match} sharing={sharing} ending={ending} controls={controls} />
        ) : view.doors.length > 0 ? (
          <Doors match={match} />
        ) : (
          <>
            <MazePanel maze={match} input={input} lessons={lessons} />
            <Actions match={match} controls={controls} />
          </>
        )}
      </BoardLayout>
    );
  };
}

/** The run that is left stays among the unfinished games. A stray key does not leave the day's. */
function newRun(match: DescentMatch): void {
  if (match.dayLog.day && !match.over) match.announcer.show('descent.dayRun');
  else go(descentAddress());
}

/** Between floors a direction only points at a door, so that a key still going from the last step takes none. */
function descentKeys(match: DescentMatch, keys: Controls): Controls {
  return {
    ...keys,
    press(pressed) {
      const { action, held } = pressed;
      const isChoosing = match.view.doors.length > 0;
      if (action === 'newGame') newRun(match);
      else if (isChoosing && action === 'confirm') void match.descend(match.chosen.value);
      else if (!isChoosing || !isDirection(action)) keys.press(pressed);
      else if (!held) match.point(action === 'a' || action === 'w' ? 0 : 1);
    },
    digit(digit) {
      if (match.view.doors.length === 0) return keys.digit!(digit);
      void match.descend(digit - 1);
      return true;
    },
  };
}

function Actions({ match, controls }: { match: DescentMatch; controls: Controls }): VNode {
  const act = pressing(controls);
  return (
    <div class="actions">
      <MarkButtons view={match.view} controls={controls} />
      <Button icon={Lightbulb} label={t('play.askHint')} assists={!match.run.assisted} {...act('hint')} />
    </div>
  );
}
