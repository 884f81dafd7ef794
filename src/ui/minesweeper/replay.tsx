import { Bot, ChartColumn, Microscope } from 'lucide-preact';
import type { VNode } from 'preact';
import { writeBoardLink } from '../../core/formats/foreign/board-link.ts';
import { writePosition } from '../../core/minesweeper/notation.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { parseSeed } from '../../core/random.ts';
import { fieldQuery, readField } from '../../play/minesweeper/entry.ts';
import {
  type MinesReplay,
  type MinesReview,
  botRecording,
  reviewMines,
} from '../../play/minesweeper/review.ts';
import { noteWatched } from '../../play/replay/find.ts';
import { type Task, loadReplay } from '../../play/replay/load.ts';
import type { ScreenContext } from '../../play/services.ts';
import { address, go, optional, withQuery } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import { showDialog } from '../dialog.tsx';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { atMove, begin } from '../replay/place.ts';
import { Viewer, type ViewerProps } from '../replay/viewer.tsx';
import { Coach } from './coach.tsx';
import { MinesFigures } from './figures.tsx';
import { MoreFigures } from './more-figures.tsx';
import { OddsButton } from './odds.tsx';

export function openReplay(replay: MinesReplay, context: ScreenContext): Screen {
  const review = reviewMines(replay, context);
  begin(review, context);
  return () => (
    <MinesViewer
      review={review}
      context={context}
      gauges={
        <>
          <MinesFigures {...review.figures} />
          <Coach review={review} />
        </>
      }
    >
      <Button
        icon={ChartColumn}
        label={t('play.mines.figures')}
        onClick={() =>
          showDialog(() => (
            <MoreFigures services={context.services} recording={replay.recording}>
              <MinesFigures {...review.figures} />
            </MoreFigures>
          ))
        }
      />
    </MinesViewer>
  );
}

/** The solver's own game. */
export async function openBot(context: ScreenContext, task: Task): Promise<Screen> {
  const field = readField(context);
  const seed = optional(context.params, 'seed', parseSeed) ?? newSeed();
  const recording = await botRecording(field, seed, context);
  const review = reviewMines(await loadReplay(MINES_RULES, recording, context.services.clock, task), context);
  noteWatched(context, recording);
  const another = address('replay', { bot: 1, ...fieldQuery(field) });
  context.services.addressBar.show(withQuery(another, { seed }));
  begin(review, context);
  return () => (
    <MinesViewer review={review} context={context} heading={t('replay.bot')}>
      <Button icon={Bot} label={t('replay.another')} onClick={() => go(another)} />
    </MinesViewer>
  );
}

function MinesViewer(props: ViewerProps<'mines'> & { readonly review: MinesReview }): VNode {
  const { review, context, children } = props;
  const { showsOdds, playback } = review;
  const toggleOdds = (): void => void (showsOdds.value = !showsOdds.value);
  // Both ways back, the screen's and the browser's, lead to this very move.
  const analyse = (): void => {
    const from = atMove(location.hash, playback.moveIndex);
    context.services.addressBar.show(from);
    go(address('analyse', { position: writePosition(review.picture.value.view), from }));
  };
  return (
    <Viewer {...props} onOdds={toggleOdds} offer={() => ({ mines: writeBoardLink(review.board) })}>
      <OddsButton odds={review.odds} on={showsOdds.value} onClick={toggleOdds} />
      <Button icon={Microscope} label={t('coach.analyse')} onClick={analyse} />
      {children}
    </Viewer>
  );
}
