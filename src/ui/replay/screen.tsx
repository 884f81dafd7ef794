import { Bot, Route, User } from 'lucide-preact';
import type { Recording } from '../../core/formats/recording.ts';
import { Problem } from '../../core/problem.ts';
import { parseSeed } from '../../core/random.ts';
import { address, go, optional, required, showAddress, withQuery } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import { parRecording, reviewMaze } from '../../play/maze/review.ts';
import { fieldQuery, labelOf, readField } from '../../play/minesweeper/entry.ts';
import { botRecording, reviewMines } from '../../play/minesweeper/review.ts';
import { titleOf } from '../../play/titles.ts';
import { readReplayData } from '../../play/replay-link.ts';
import { keptGame } from '../../systems/storage/archive.ts';
import type { Label } from '../../systems/storage/label.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { MinesFigures } from '../minesweeper/figures.tsx';
import { Viewer } from './viewer.tsx';

export async function open(params: URLSearchParams, leaving: AbortSignal): Promise<Screen> {
  if (params.has('bot')) return openBot(params, leaving);
  const { recording, label } = await find(params);
  leaving.throwIfAborted();
  const from = params.get('from');
  const back = from?.startsWith('#/') ? from : '#/';
  const named = (title: string): string => (label ? `${title}: ${titleOf(label)}` : title);

  if (recording.rules === 'mines/1') {
    const review = reviewMines(recording, leaving);
    review.playback.play();
    return () => (
      <Viewer
        review={review}
        title={named(t('replay.title'))}
        back={back}
        gauges={<MinesFigures {...review.figures} />}
        odds={review.odds.on}
      />
    );
  }

  const par = params.get('route') === 'par' ? await parRecording(recording, leaving) : undefined;
  const review = reviewMaze(par?.recording ?? recording, !par, leaving);
  const other = address('replay', { ...Object.fromEntries(params), route: !par && 'par' });
  review.playback.play();
  return () => (
    <Viewer
      review={review}
      title={named(t(par ? (par.proven ? 'replay.parRoute' : 'replay.bestRoute') : 'replay.title'))}
      back={back}
    >
      <Button
        icon={par ? User : Route}
        label={t(par ? 'replay.playersRun' : 'replay.solversRoute')}
        href={other}
      />
    </Viewer>
  );
}

async function find(params: URLSearchParams): Promise<{ recording: Recording; label?: Label }> {
  const id = params.get('id');
  if (id === null) return { recording: await readReplayData(required(params, 'data')) };
  const game = await keptGame(id);
  if (!game) throw new Problem('noSuchGame');
  return { recording: game.recording, label: game.summary.label };
}

async function openBot(params: URLSearchParams, leaving: AbortSignal): Promise<Screen> {
  const field = readField(params);
  const seed = optional(params, 'seed', parseSeed) ?? newSeed();
  const review = reviewMines(await botRecording(field, seed, leaving), leaving);
  const another = address('replay', { bot: 1, ...fieldQuery(field) });
  showAddress(withQuery(another, { seed }));
  review.playback.play();
  return () => (
    <Viewer review={review} title={`${t('replay.bot')}: ${titleOf(labelOf(field))}`} odds={review.odds.on}>
      <Button icon={Bot} label={t('replay.another')} onClick={() => go(another)} />
    </Viewer>
  );
}
