import { signal } from '@preact/signals';
import { Play, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { RULEBOOK } from '../../core/rulebook.ts';
import { MODES } from '../../core/rules.ts';
import { day } from '../../play/text/figures.ts';
import type { ScreenContext } from '../../play/services.ts';
import { titleOf } from '../../play/text/titles.ts';
import { isDayAttempt, unfinishedGames } from '../../play/session/unfinished.ts';
import { withQuery } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Save } from '../../systems/storage/saves.ts';

import { MODE_PARTS } from '../modes.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button, IconButton } from '../parts/buttons.tsx';

/** A dismissed game keeps its row until the player leaves, so that it can be brought back and a double tap hits no other. */
export async function open({ services }: ScreenContext): Promise<Screen> {
  const modes = await Promise.all(MODES.map((mode) => MODE_PARTS[mode].statistics()));
  const dismissed = signal<readonly Save[]>([]);
  const dismiss = (save: Save): void => {
    dismissed.value = [...dismissed.value, save];
    modes[MODES.indexOf(RULEBOOK[save.rules].mode)].STATISTICS.dismissed?.(services, save);
    services.saves.remove(save.id);
  };
  const bringBack = (save: Save): void => {
    dismissed.value = dismissed.value.filter((other) => other !== save);
    services.saves.put(save.id, save);
  };

  return () => {
    const games = unfinishedGames(services);
    const gone = dismissed.value.filter(({ id }) => !games.some((game) => game.id === id));
    const rows = [...games, ...gone].sort((a, b) => b.savedAt - a.savedAt || a.id.localeCompare(b.id));
    return (
      <div class="page">
        <Bar title={t('app.menu.unfinished')} />
        <main>
          {rows.length === 0 && (
            <p class="invitation">
              <Art tile="mole-asleep" />
              {t('stats.noneUnfinished')}
            </p>
          )}
          <ul class="unfinished">
            {rows.map((save, index) => {
              const title = titleOf(save.label);
              const isGone = gone.includes(save);
              return (
                <li key={save.id}>
                  {isGone ? (
                    <p class="note">{t('stats.dismissed', { title })}</p>
                  ) : (
                    <ResumeButton save={save} label={title} note={day(save.savedAt)} first={index === 0} />
                  )}
                  {!isDayAttempt(services, save, services.clock.today()) && (
                    <IconButton
                      icon={isGone ? Undo2 : X}
                      label={t(isGone ? 'stats.bringBack' : 'stats.dismiss', { title })}
                      onClick={() => (isGone ? bringBack(save) : dismiss(save))}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        </main>
      </div>
    );
  };
}

function ResumeButton({
  save,
  label,
  note,
  first,
}: {
  save: Save;
  label: string;
  note?: string;
  first: boolean;
}): VNode {
  const { id, address, moveIndex, assisted } = save;
  return (
    <Button icon={Play} label={label} href={withQuery(address, { game: id })} primary={first} first={first}>
      <small>
        {[t('app.menu.moves', { count: moveIndex }), assisted && t('app.assisted'), note]
          .filter(Boolean)
          .join(' · ')}
      </small>
    </Button>
  );
}
