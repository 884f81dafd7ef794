import { Pencil, Play, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Level } from '../../core/maze/level.ts';
import { latestLevels } from '../../play/editor/my-levels.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import type { Services, ScreenContext } from '../../play/services.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import type { Screen } from '../pages.ts';
import { MazeSketch } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button, IconButton } from '../parts/buttons.tsx';
import { Thumbnail } from '../parts/thumbnail.tsx';

export function open({ services }: ScreenContext): Screen {
  return () => <MyLevels services={services} />;
}

function nameOf(level: Level): string {
  return level.name ?? t('editor.untitled');
}

function MyLevels({ services }: { services: Services }): VNode {
  const levels = latestLevels(services);
  return (
    <div class="page">
      <Bar title={t('app.menu.myLevels')} />
      <main>
        <div class="invitation">
          {levels.length === 0 && <MazeSketch rows={['B.#..H.', '#.#.#..', '..!.#.E']} />}
          <p>{t('editor.invitation')}</p>
          <Button icon={Plus} label={t('editor.new')} href="#/editor" primary first />
        </div>
        <div class="level-map">
          {levels.map(({ id, level }) => (
            <section key={id} class="level">
              <Thumbnail level={level} />
              <h2>{nameOf(level)}</h2>
              <small>
                {level.rows} × {level.cols}
              </small>
              <div class="row">
                <Button icon={Play} label={t('help.play')} href={levelAddress(level)} />
                <a
                  class="icon-button"
                  href={address('editor', { id })}
                  aria-label={t('editor.edit')}
                  title={t('editor.edit')}
                >
                  <Pencil aria-hidden />
                </a>
                <IconButton
                  icon={Trash2}
                  label={t('editor.delete')}
                  onClick={() => confirmDeleting(services, id, level)}
                />
              </div>
            </section>
          ))}
        </div>
      </main>
    </div>
  );
}

function confirmDeleting({ levels }: Services, id: string, level: Level): void {
  const remove = (): void => {
    closeDialog();
    levels.remove(id);
  };
  showDialog(() => (
    <Dialog title={t('editor.delete')}>
      <p>{t('editor.deleteForGood', { name: nameOf(level) })}</p>
      <div class="row last">
        <Button label={t('app.cancel')} first onClick={closeDialog} />
        <Button icon={Trash2} label={t('editor.delete')} onClick={remove} />
      </div>
    </Dialog>
  ));
}
