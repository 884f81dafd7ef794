import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { sentences } from '../../play/text/figures.ts';
import type { Services } from '../../play/services.ts';
import { t } from '../../systems/language.ts';
import { type Merged, writeBackup } from '../../systems/storage/backup.ts';
import { change, isPersisted } from '../../systems/storage/browser.ts';
import { FileButton } from '../menu/open-dialog.tsx';
import { download } from '../open-files.ts';
import { Button } from '../parts/buttons.tsx';

export function BackupCard({ services }: { services: Services }): VNode {
  const persisted = useSignal(true);
  const incomplete = useSignal(false);
  useEffect(() => void isPersisted().then((answer) => (persisted.value = answer)), []);
  const exportAll = async (): Promise<void> => {
    const { text, complete } = await writeBackup(services);
    incomplete.value = !complete;
    download(`mazesweeper-backup-${services.clock.today()}.json`, text);
  };
  return (
    <section class="card wide backup">
      <h2>{t('stats.backup')}</h2>
      <p class="note">
        {sentences(
          t('stats.backupNote'),
          services.settings.current.value.askedToPersist && !persisted.value && t('stats.notPersisted'),
        )}
      </p>
      <p class="fault" role="status">
        {incomplete.value && t('stats.exportIncomplete')}
      </p>
      <div class="row">
        <Button icon={Download} label={t('stats.export')} onClick={() => void exportAll()} />
        <FileButton label={t('stats.import')} />
      </div>
    </section>
  );
}

/** What a backup brought, and the one thing that it may not do unasked: replace the settings. */
export function ImportReport({ merged: { added, missing, settings } }: { merged: Merged }): VNode {
  const asking = useSignal(settings !== undefined);
  const answer = (take: boolean): void => {
    if (take) change(settings!);
    asking.value = false;
  };
  const whole = missing.games + missing.entries === 0;
  return (
    <div class={whole ? 'guide' : 'guide warning'} role="status">
      <p>
        {sentences(
          whole ? t('stats.merged', { count: added }) : t('stats.importIncomplete'),
          missing.games > 0 && t('stats.gamesMissing', { count: missing.games }),
          missing.entries > 0 && t('stats.entriesMissing', { count: missing.entries }),
          asking.value && t('stats.takeSettings'),
        )}
      </p>
      {asking.value && (
        <div class="row">
          <Button label={t('stats.keepMine')} first onClick={() => answer(false)} />
          <Button label={t('stats.useTheirs')} onClick={() => answer(true)} />
        </div>
      )}
    </div>
  );
}
