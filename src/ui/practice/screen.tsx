import { ArrowRight, ChartColumn, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { coordinates } from '../../play/text/figures.ts';
import { type Practice, openPractice } from '../../play/practice/practice.ts';
import type { ScreenContext } from '../../play/services.ts';
import { t } from '../../systems/language.ts';
import { prepareSound } from '../../systems/sound.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { FlagSwitch } from '../minesweeper/flag-switch.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { Button, pressing } from '../parts/buttons.tsx';
import { PlainHelp } from '../parts/help.tsx';
import { openSprint } from '../../play/practice/sprint.ts';
import { ProgressTable } from './progress.tsx';
import { SprintButton } from './sprint-button.tsx';
import { SprintScreen } from './sprint.tsx';

export async function open(context: ScreenContext): Promise<Screen> {
  prepareSound();
  if (context.params.has('sprint')) {
    const sprint = await openSprint(context);
    return () => <SprintScreen sprint={sprint} />;
  }
  const practice = await openPractice(context);
  return () => <PracticeScreen practice={practice} />;
}

function PracticeScreen({ practice }: { practice: Practice }): VNode {
  const { only } = practice;
  const answered = practice.outcome.value !== undefined;
  const act = pressing(practice);
  const progress = (): VNode => (
    <Dialog title={t('practice.progress')}>
      <ProgressTable only={only} />
      <p class="note">{t('practice.progressNote')}</p>
    </Dialog>
  );
  return (
    <BoardLayout
      scene="mines"
      picture={practice.picture}
      pointer={practice}
      controls={{ scope: 'mines', press: (pressed) => practice.press(pressed) }}
      announcer={practice.announcer}
      title={t('practice.title')}
      badge={only && t(`coach.names.${only}`)}
      help={() => <PlainHelp topic="practice" />}
      gauges={<Gauges practice={practice} />}
    >
      <div class="card beside">
        <ProgressTable only={only} />
        <p class="note">{t('practice.progressNote')}</p>
      </div>
      <div class="switches drill">
        <Button icon={ChartColumn} label={t('practice.progress')} onClick={() => showDialog(progress)} />
        <FlagSwitch />
      </div>
      <div class="actions">
        <SprintButton pattern={only} />
        {answered ? (
          <Button icon={ArrowRight} label={t('practice.next')} primary {...act('newGame')} />
        ) : (
          <Button icon={Eye} label={t('practice.show')} {...act('hint')} />
        )}
      </div>
    </BoardLayout>
  );
}

function Gauges({ practice }: { practice: Practice }): VNode {
  const { drill } = practice;
  const outcome = practice.outcome.value;
  return (
    <div class="dashboard">
      {drill.minesLeft !== undefined && (
        <p>
          <Art tile="mine" />
          <span class="unseen">{t('play.mines.minesLeft')}</span>
          <b data-testid="mines-left">{drill.minesLeft}</b>
        </p>
      )}
      <p class="task" data-testid="task">
        <Art tile={outcome === 'right' ? 'right' : outcome ? 'wrong' : 'mole-front'} />
        {outcome
          ? t(`coach.names.${drill.explanation.pattern.name}`)
          : t('practice.toFind', { count: practice.toFind.value })}
      </p>
      <span class="unseen" data-testid="position">
        {coordinates(drill, practice.cursor.value)}
      </span>
    </div>
  );
}
