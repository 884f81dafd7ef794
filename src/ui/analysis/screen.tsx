import { Eraser, Grid3x3, Lightbulb, Minus, MousePointer2, Plus, Share2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Face } from '../../core/minesweeper/position.ts';
import { writePosition } from '../../core/minesweeper/notation.ts';
import { range } from '../../core/math.ts';
import { coordinates } from '../../play/text/figures.ts';
import { AnalysisBoard } from '../../play/minesweeper/analysis.ts';
import type { ScreenContext } from '../../play/services.ts';
import { faceTile } from '../../scenes/tiles/minesweeper.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { closeDialog, showDialog } from '../dialog.tsx';
import { FieldDialog } from '../minesweeper/levels.tsx';
import { OddsButton } from '../minesweeper/odds.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { ArtButton, Button, IconButton, pressing } from '../parts/buttons.tsx';
import { Figure } from '../parts/figures.tsx';
import { PlainHelp } from '../parts/help.tsx';
import { share } from '../parts/share.tsx';

interface Props {
  readonly analysis: AnalysisBoard;
}

export function open(context: ScreenContext): Screen {
  const analysis = new AnalysisBoard(context);
  const from = context.params.get('from');
  const act = pressing(analysis);
  const shareLink = (): void =>
    void share({ position: address('analyse', { position: writePosition(analysis.position.value) }) });
  return () => (
    <BoardLayout
      scene="mines"
      picture={analysis.picture}
      pointer={analysis}
      controls={{
        scope: 'mines',
        press: (pressed) => analysis.press(pressed),
        digit: (digit) => analysis.digit(digit),
      }}
      announcer={analysis.announcer}
      title={t('replay.analysis.title')}
      badge={analysis.fault.value && t('replay.analysis.impossible')}
      back={from?.startsWith('#/') ? from : '#/'}
      help={() => <PlainHelp topic="analysis" />}
      tools={<IconButton icon={Share2} label={t('share.title')} onClick={shareLink} />}
      gauges={<MineCount analysis={analysis} />}
    >
      <Brushes analysis={analysis} />
      <Certainties analysis={analysis} />
      <div class="actions">
        <Button icon={Lightbulb} label={t('play.askHint')} {...act('hint')} />
        <OddsButton odds={analysis.odds} on={analysis.showsOdds.value} onClick={act('odds').onClick} />
        <Button icon={Undo2} label={t('play.undo')} {...act('undo')} />
        <Button icon={Eraser} label={t('replay.analysis.clear')} {...act('newGame')} />
      </div>
    </BoardLayout>
  );
}

function MineCount({ analysis }: Props): VNode {
  const { rows, cols, mines } = analysis.position.value;
  const add = (more: number) => (): void =>
    analysis.setField({ rows, cols, mines: Math.max(mines + more, 0) });
  const size = (): VNode => (
    <FieldDialog
      title={t('replay.analysis.size')}
      action={t('replay.analysis.apply')}
      field={{ rows, cols, mines }}
      onChoose={(field) => {
        analysis.setField(field);
        closeDialog();
      }}
    />
  );
  return (
    <div class="dashboard stepper">
      <p>
        <IconButton icon={Minus} label={t('replay.analysis.fewer')} onClick={add(-1)} />
        <Art tile="mine" />
        <span class="unseen">{t('app.mines')}</span>
        <b data-testid="mines">{mines}</b>
        <IconButton icon={Plus} label={t('replay.analysis.more')} onClick={add(1)} />
      </p>
      <Button icon={Grid3x3} label={`${rows}×${cols}`} onClick={() => showDialog(size)}>
        <span class="unseen">{t('replay.analysis.size')}</span>
      </Button>
    </div>
  );
}

function Brushes({ analysis: { brush } }: Props): VNode {
  const slot = (face: number | undefined, label: string): VNode => (
    <ArtButton
      key={label}
      class="slot"
      label={label}
      pressed={brush.value === face}
      onClick={() => (brush.value = face)}
    >
      {face === undefined ? (
        <MousePointer2 aria-hidden />
      ) : (
        <Art tile={face === 0 ? 'floor slab d0.n8' : faceTile(face, 0, 0)} />
      )}
    </ArtButton>
  );
  return (
    <div class="faces" role="group" aria-label={t('play.mines.tapDoes')}>
      {slot(undefined, t('replay.analysis.read'))}
      {slot(Face.covered, t('replay.analysis.covered'))}
      {slot(Face.flag, t('play.mines.flag'))}
      {range(9).map((count) => slot(count, String(count)))}
    </div>
  );
}

function Certainties({ analysis }: Props): VNode {
  const certain = (chance: number): number | undefined =>
    analysis.odds.result.value?.odds.filter((one) => one === chance).length;
  return (
    <dl class="figures beside">
      <Figure label={t('replay.analysis.safe')}>{certain(0)}</Figure>
      <Figure label={t('replay.analysis.certainMines')}>{certain(1)}</Figure>
      <Figure label={t('play.position')} testId="position">
        {coordinates(analysis.position.value, analysis.cursor.value)}
      </Figure>
    </dl>
  );
}
