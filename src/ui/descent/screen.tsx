import { ChevronDown, GraduationCap, Lightbulb } from 'lucide-preact';
import type { VNode } from 'preact';
import { firstUnfinished, levelsOn } from '../../play/campaign/campaign.ts';
import { DESCENT_CONTEST } from '../../play/challenge/descent.ts';
import { Race } from '../../play/challenge/race.ts';
import { descentAddress, readDescentEntry } from '../../play/descent/entry.ts';
import { DescentMatch } from '../../play/descent/match.ts';
import { MazeControls } from '../../play/walk/controls.ts';
import { Tips } from '../../play/walk/tips.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { address, go } from '../../systems/address.ts';
import { type Controls, isDirection } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { prepareSound } from '../../systems/sound.ts';
import { toScreen } from '../../systems/upright.ts';
import { CHALLENGE, Splits } from '../challenge/descent.tsx';
import { Finish, ShareTool } from '../challenge/send.tsx';
import { badgeOf, dayPageOf } from '../daily/result.tsx';
import { MarkButtons, WaitButton, WalkButtons } from '../maze/actions.tsx';
import { MazePanel, mazeKeyControls } from '../maze/panel.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { ArtButton, Button, pressing } from '../parts/buttons.tsx';
import { MazeHelp } from '../parts/help.tsx';
import { Doors } from './doors.tsx';
import { DescentGauges } from './gauges.tsx';
import { DescentResult, chooseRun } from './result.tsx';
import { Sky } from './sky.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  const match = new DescentMatch(await readDescentEntry(context), context);
  const input = new MazeControls(match, context.leaving);
  const tips = new Tips(input.picture, context);
  const controls = descentKeys(match, mazeKeyControls(match, input));
  const sharing = { race: new Race(match, DESCENT_CONTEST, context), parts: CHALLENGE };
  prepareSound();

  return function DescentScreen(): VNode {
    const { view, run } = match;
    const ending = match.ending.value;
    const isBetween = view.doors.length > 0;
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
        title={match.dayLog.day ? titleOf(run.label) : t('app.scopes.descent')}
        badge={badgeOf(match)}
        back={dayPageOf(match)}
        help={() => <MazeHelp view={view} descent />}
        tools={!match.dayLog.day && <RunButton match={match} />}
        more={() => (
          <>
            {!isBetween && <WalkButtons maze={match} controls={controls} />}
            <ShareTool {...sharing} />
          </>
        )}
        gauges={<DescentGauges view={view} way={input.aiming.way} />}
        cover={
          <>
            {isBetween && <Doors match={match} />}
            {ending?.summary.won && view.depth !== 'old' && <Sky view={view} seed={run.setup.seed} />}
            <Finish {...sharing} />
          </>
        }
      >
        {!ending && <Splits view={view} rivals={sharing.race.rivals} />}
        {ending ? (
          <DescentResult match={match} sharing={sharing} ending={ending} />
        ) : (
          !isBetween && (
            <>
              <MazePanel maze={match} input={input} tips={tips} />
              <Actions match={match} controls={controls} tips={tips} />
            </>
          )
        )}
      </BoardLayout>
    );
  };
}

/** The run that is left stays among the unfinished games. A stray key does not leave the day's. */
function newRun(match: DescentMatch): void {
  if (match.dayLog.day && !match.over) match.announcer.show('descent.dayRun');
  else go(descentAddress(match.services.settings.current.value.descentDepth));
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
      else if (!held) match.point('aw'.includes(toScreen(action)) ? 0 : 1);
    },
    digit(digit) {
      if (match.view.doors.length === 0) return keys.digit!(digit);
      void match.descend(digit - 1);
      return true;
    },
  };
}

/** Says which run this is, and leads to any other. */
function RunButton({ match }: { match: DescentMatch }): VNode {
  const { depth, seed } = match.run.setup;
  const name = t(`app.depths.${depth}`);
  return (
    <ArtButton
      class="run-button"
      label={`${name}, ${t('descent.seed')} ${seed}. ${t('descent.newRun')}`}
      onClick={() => chooseRun(match)}
    >
      <b>{name}</b>
      <small data-testid="seed">{seed}</small>
      <ChevronDown aria-hidden />
    </ArtButton>
  );
}

function Actions({ match, controls, tips }: { match: DescentMatch; controls: Controls; tips: Tips }): VNode {
  const { view, run, hintsAssist, services } = match;
  // While a twist is being explained, its lessons are on offer.
  const lessons = levelsOn('caves').filter(({ id }) => id.startsWith(`${tips.shown.value}-`));
  const lesson = firstUnfinished(services.records, lessons);
  return (
    <div class="actions tiles">
      <MarkButtons view={view} controls={controls} />
      <WaitButton maze={match} controls={controls} />
      <Button
        icon={Lightbulb}
        label={t('play.askHint')}
        assists={hintsAssist && !run.assisted}
        {...pressing(controls)('hint')}
      >
        {!hintsAssist && !view.hinted && (
          <small class="price" role="img" aria-label={t('descent.price')}>
            −1
            <Art tile="gem" />
          </small>
        )}
      </Button>
      {lesson && (
        <Button
          icon={GraduationCap}
          label={t('descent.lessons')}
          href={address('maze', { campaign: lesson.id })}
        />
      )}
    </div>
  );
}
