import { computed, signal } from '@preact/signals';
import { Lightbulb, Percent } from 'lucide-preact';
import { type Cell, centreOf, slide } from '../../core/grid.ts';
import { isUnsettled } from '../../core/minesweeper/frontier.ts';
import { parsePosition } from '../../core/minesweeper/position.ts';
import { required } from '../../systems/address.ts';
import type { MinesPicture } from '../../play/pictures.ts';
import { type Controls, isDirection } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { Voice } from '../../play/voice.ts';
import { describe } from '../../play/errors.ts';
import { coordinates, sentences } from '../../play/figures.ts';
import { type Lesson, explainHint, tellLights } from '../../play/minesweeper/lessons.ts';
import { tellCell, tellNeighbours } from '../../play/minesweeper/narration.ts';
import { needed } from '../../systems/worker/solver.ts';
import { AnalysisHelp } from '../parts/help.tsx';
import type { Screen } from '../pages.ts';
import { Button, pressing } from '../parts/buttons.tsx';
import { Figure } from '../parts/figures.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import type { Visit } from '../../play/services.ts';

/** A position without its mines cannot be played, only weighed. */
export async function open({ params, leaving, services: { solver } }: Visit): Promise<Screen> {
  const view = parsePosition(required(params, 'position'));
  const { odds, exact } = await needed(solver.run(leaving, 'mineOdds', view));
  const voice = new Voice();
  const cursor = signal(centreOf(view));
  const showOdds = signal(true);
  const lesson = signal<Lesson | undefined>(undefined);
  const picture = computed((): MinesPicture => {
    const cell = cursor.value;
    return {
      view,
      focus: cell,
      cursor: { cell },
      odds: showOdds.value ? odds : undefined,
      lights: lesson.value?.lights,
    };
  });

  const read = (cell: Cell): void => {
    cursor.value = cell;
    voice.say(() => tellCell(view, cell, odds));
    voice.whisper(() => tellNeighbours(view, cell));
  };
  const hint = async (): Promise<void> => {
    const found = await solver.run(leaving, 'findHint', view, cursor.value);
    if (!found) return;
    const taught = (lesson.value = explainHint(found));
    showOdds.value = false;
    voice.say(taught.words);
    voice.whisper(() => tellLights(taught, view));
  };
  const controls: Controls = {
    scope: 'mines',
    press({ action }) {
      if (isDirection(action)) read(slide(view, cursor.value, action));
      if (action === 'look')
        voice.say(() => sentences(tellCell(view, cursor.value, odds), tellNeighbours(view, cursor.value)));
      if (action === 'hint') hint().catch((error: unknown) => voice.say(() => describe(error)));
      if (action !== 'odds') return;
      showOdds.value = !showOdds.value;
      lesson.value = undefined;
    },
  };
  const act = pressing(controls);
  const pointer = {
    tap: read,
    mouse: (cell: Cell | undefined, buttons: number) => cell !== undefined && buttons > 0 && read(cell),
  };
  voice.say(() => t(exact ? 'replay.analysis.exact' : 'replay.analysis.rough'));

  return () => (
    <BoardLayout
      scene="mines"
      picture={picture}
      pointer={pointer}
      controls={controls}
      voice={voice}
      title={t('replay.analysis.title')}
      help={() => <AnalysisHelp />}
    >
      <dl class="figures">
        <Figure label={t('app.mines')}>{view.mines}</Figure>
        <Figure label={t('replay.analysis.safe')}>{odds.filter((chance) => chance === 0).length}</Figure>
        <Figure label={t('replay.analysis.covered')}>{view.faces.filter(isUnsettled).length}</Figure>
        <Figure label={t('play.position')} testId="position">
          {coordinates(view, cursor.value)}
        </Figure>
      </dl>
      <div class="actions">
        <Button icon={Lightbulb} label={t('play.askHint')} {...act('hint')} />
        <Button
          icon={Percent}
          label={t(exact ? 'play.mines.odds' : 'play.mines.roughOdds')}
          pressed={showOdds.value}
          {...act('odds')}
        />
      </div>
    </BoardLayout>
  );
}
