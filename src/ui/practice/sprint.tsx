import { Eye, Play, Timer, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { Face } from '../../core/minesweeper/position.ts';
import type { Sprint } from '../../play/practice/sprint.ts';
import { coordinates } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import { FlagSwitch } from '../minesweeper/flag-switch.tsx';
import { Art } from '../parts/art.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Button, pressing } from '../parts/buttons.tsx';
import { PlainHelp } from '../parts/help.tsx';

export function SprintScreen({ sprint }: { sprint: Sprint }): VNode {
  const phase = sprint.phase.value;
  const act = pressing(sprint);
  return (
    <BoardLayout
      scene="mines"
      picture={sprint.picture}
      pointer={sprint}
      controls={{ scope: 'mines', press: (pressed) => sprint.press(pressed) }}
      announcer={sprint.announcer}
      status={phase === 'over' ? 'won' : 'playing'}
      title={t('practice.sprint.title')}
      help={() => <PlainHelp topic="sprint" />}
      gauges={<Gauges sprint={sprint} />}
      cover={
        phase === 'ready' && (
          <div class="cover">
            <Art tile="mole-front" />
            <Button icon={Play} label={t('practice.sprint.start')} primary {...act('confirm')} />
          </div>
        )
      }
    >
      <div class="switches">{phase === 'running' && <FlagSwitch />}</div>
      <div class="actions">
        {phase === 'running' && <Button icon={Eye} label={t('practice.sprint.pass')} {...act('hint')} />}
        {phase === 'over' && (
          <Button icon={Play} label={t('practice.sprint.again')} primary {...act('confirm')} />
        )}
      </div>
    </BoardLayout>
  );
}

function Gauges({ sprint }: { sprint: Sprint }): VNode {
  const { view, best } = sprint;
  return (
    <div class="dashboard sprint">
      <p>
        <Art tile="mine" />
        <span class="unseen">{t('play.mines.minesLeft')}</span>
        <b data-testid="mines-left">{view.mines - view.faces.filter((face) => face === Face.flag).length}</b>
      </p>
      <p>
        <Art tile="right" />
        <span class="unseen">{t('practice.sprint.score')}</span>
        <b data-testid="score">{sprint.score}</b>
      </p>
      {best !== undefined && (
        <p>
          <Trophy aria-hidden />
          <span class="unseen">{t('practice.sprint.best')}</span>
          <b data-testid="best">{best}</b>
        </p>
      )}
      <p>
        <span class="unseen">{t('practice.sprint.secondsLeft')}</span>
        <b data-testid="timer">{sprint.secondsLeft}</b>
        <Timer aria-hidden />
      </p>
      <span class="unseen" data-testid="position">
        {coordinates(view, sprint.cursor.value)}
      </span>
    </div>
  );
}
