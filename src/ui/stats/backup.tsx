import { useSignal } from '@preact/signals';
import { Download, Trash2 } from 'lucide-preact';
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

export function BackupCard({ services, onClear }: { services: Services; onClear: () => void }): VNode {
  const persisted = useSignal(true);

  useEffect(() => void isPersisted().then((answer) => (persisted.value = answer)), []);

  return (
    <section class="card wide backup">
      <h2>{t('stats.backup')}</h2>
      <p class="note">
        {sentences(
          t('stats.backupNote'),
          services.settings.current.value.askedToPersist && !persisted.value && t('stats.notPersisted'),
        )}
      </p>
      <div class="row">
        <ExportButton services={services} label={t('stats.export')} />
        <FileButton label={t('stats.import')} />
        <Button icon={Trash2} label={t('stats.clear.title')} onClick={onClear} />
      </div>
    </section>
  );
}

export function ExportButton({
  services,
  label,
  first,
}: {
  services: Services;
  label: string;
  first?: boolean;
}): VNode {
  const incomplete = useSignal(false);
  const exportAll = async (): Promise<void> => {
    const { text, complete } = await writeBackup(services);
    incomplete.value = !complete;
    download(`mazesweeper-backup-${services.clock.today()}.json`, text);
  };
  return (
    <>
      <Button icon={Download} label={label} first={first} onClick={() => void exportAll()} />
      <p class="fault" role="status">
        {incomplete.value && t('stats.exportIncomplete')}
      </p>
    </>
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
