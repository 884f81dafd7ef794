import { List, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { titleOf } from '../../play/text/titles.ts';
import { unfinishedGames } from '../../play/session/unfinished.ts';
import { withQuery } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import type { Save } from '../../systems/storage/saves.ts';
import { allTextsLoaded } from '../look.ts';
import { Button } from '../parts/buttons.tsx';

const SHOWN = 2;

/** The latest unfinished games, and the way to all of them. */
export function Resumes(): VNode | null {
  const games = unfinishedGames(stores);
  if (games.length === 0) return null;
  return (
    <nav class="resumes" aria-label={t('app.menu.unfinished')}>
      {games.slice(0, SHOWN).map((save, index) => (
        <ResumeButton
          key={save.id}
          save={save}
          label={t('app.menu.resume', { title: allTextsLoaded.value ? titleOf(save.label) : '…' })}
          first={index === 0}
        />
      ))}
      <Button icon={List} label={t('app.menu.unfinished')} href="#/unfinished">
        <small>{t('app.menu.games', { count: games.length })}</small>
      </Button>
    </nav>
  );
}

export function ResumeButton({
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
