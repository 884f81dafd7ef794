// Clearing cannot be undone, so it comes after a warning and the offer of a backup.
import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { MODES, type Mode } from '../../core/rules.ts';
import { clearStatistics, removeGame } from '../../play/clear.ts';
import type { Services } from '../../play/services.ts';
import { day, sentences } from '../../play/text/figures.ts';
import { titleOf } from '../../play/text/titles.ts';
import { t } from '../../systems/language.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { Dialog, closeDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice } from '../parts/fields.tsx';
import { ExportButton } from './backup.tsx';
import type { ModeStatistics } from './mode.ts';

interface Props {
  readonly services: Services;
  readonly done: () => void;
}

export function ClearDialog({ services, done }: Props): VNode {
  const chosen = useSignal<Mode | 'all'>('all');
  const clear = (): Promise<void> =>
    clearStatistics(services, chosen.value === 'all' ? MODES : [chosen.value]).then(done);
  return (
    <Warning title={t('stats.clear.title')} action={t('stats.clear.action')} services={services} act={clear}>
      <Choice
        label={t('stats.kind')}
        unlabelled
        options={[
          ['all', t('stats.clear.all')],
          ...MODES.map((mode) => [mode, t(`app.scopes.${mode}`)] as const),
        ]}
        value={chosen.value}
        onChange={(mode) => (chosen.value = mode)}
      />
      <p class="guide warning">{t('stats.clear.warning')}</p>
      <p class="note">{t('stats.clear.kept')}</p>
    </Warning>
  );
}

export function RemoveDialog({
  services,
  done,
  game,
  statistics,
}: Props & { game: Summary; statistics: ModeStatistics }): VNode {
  const remove = (): Promise<void> => removeGame(services, game, statistics).then(done);
  return (
    <Warning
      title={t('stats.removal.title')}
      action={t('stats.removal.action')}
      services={services}
      act={remove}
    >
      <p>
        <b>{statistics.score(game)}</b> · {titleOf(game.label)} · {day(game.date)}
      </p>
      <p class="guide warning">
        {sentences(t('stats.removal.warning'), game.label.kind === 'campaign' && t('stats.removal.stars'))}
      </p>
    </Warning>
  );
}

interface WarningProps {
  readonly title: string;
  readonly action: string;
  readonly services: Services;
  readonly act: () => Promise<void>;
  readonly children: ComponentChildren;
}

function Warning({ title, action, services, act, children }: WarningProps): VNode {
  const confirm = (): void => {
    closeDialog();
    void act();
  };
  return (
    <Dialog title={title}>
      {children}
      <div class="row last clearing">
        <ExportButton services={services} label={t('stats.backupFirst')} first />
        <Button icon={Trash2} label={action} onClick={confirm} />
      </div>
    </Dialog>
  );
}
