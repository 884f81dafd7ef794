import { Clapperboard, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { RULEBOOK } from '../../core/rulebook.ts';
import { type FoundReplay, findReplay, noteWatched } from '../../play/replay/find.ts';
import { loadReplay } from '../../play/replay/load.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { MODE_PARTS } from '../modes.ts';
import { takeLastImport } from '../open-files.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { useTitle } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { screenTask } from './progress.tsx';

export async function open(context: ScreenContext, meanwhile: (screen: Screen) => void): Promise<Screen> {
  const { params, services, leaving } = context;
  const task = screenTask(context, meanwhile);
  if (params.has('bot')) return (await import('../minesweeper/replay.tsx')).openBot(context, task);
  const { recording, spoils } = await findReplay(context);
  const watch = (): void => {
    noteWatched(context, recording);
    go(location.hash);
  };
  if (spoils) return () => <Spoiler puzzle={spoils} onWatch={watch} />;
  const rules = RULEBOOK[recording.rules];
  const { replay: imported } = takeLastImport();
  const [{ openReplay }, played] = await Promise.all([
    MODE_PARTS[rules.mode].replay(),
    imported?.id === params.get('id') ? imported : loadReplay(rules, recording, services.clock, task),
  ]);
  leaving.throwIfAborted();
  const screen = await openReplay({ ...played, recording }, context);
  noteWatched(context, recording);
  return screen;
}

function Spoiler({
  puzzle,
  onWatch,
}: {
  puzzle: NonNullable<FoundReplay['spoils']>;
  onWatch: () => void;
}): VNode {
  useTitle(t('replay.spoiler.title'));
  return (
    <main class="centred">
      <Art tile="mole-side" />
      <h1>{t('replay.spoiler.title')}</h1>
      <p data-testid="message">{t('replay.spoiler.text', { title: titleOf(puzzle.label) })}</p>
      <div class="row">
        <Button icon={Play} label={t('replay.spoiler.play')} href={puzzle.address} primary first />
        <Button icon={Clapperboard} label={t('replay.spoiler.watch')} onClick={onWatch} />
      </div>
    </main>
  );
}
