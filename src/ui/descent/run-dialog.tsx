import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { DEPTHS } from '../../core/descent/course.ts';
import { parseSeed } from '../../core/random.ts';
import { bestScore } from '../../play/descent/statistics.ts';
import { descentAddress } from '../../play/descent/entry.ts';
import { describeScore } from '../../play/descent/narration.ts';
import { go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { records, settings } from '../../systems/storage/browser.ts';
import { Dialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Form, NumberField } from '../parts/fields.tsx';

/** Chooses a run's depth and, if the player has one in mind, its seed. `seed` is that of the run on the screen. */
export function RunDialog({ seed }: { seed?: number }): VNode {
  const chosen = useSignal(settings.value.descentDepth);
  const depth = chosen.value;
  const best = bestScore(records, { depth, daily: false });
  const begin = (field: (name: string) => string): void =>
    go(descentAddress(depth, field('seed') === '' ? undefined : parseSeed(field('seed'))));
  return (
    <Dialog title={t('descent.newRun')}>
      <Form onSubmit={begin}>
        <Choice
          label={t('descent.depth')}
          options={DEPTHS.map((name) => [name, t(`app.depths.${name}`)] as const)}
          value={depth}
          onChange={(name) => (chosen.value = name)}
        />
        <p class="depth-note" role="status">
          {t(`descent.depths.${depth}`)}
          <small>{best !== undefined && t('play.bestSoFar', { score: describeScore(best) })}</small>
        </p>
        <NumberField label={t('descent.seed')} name="seed" value={undefined} blank={t('descent.anySeed')} />
        {seed !== undefined && <p class="note">{t('descent.thisSeed', { seed: String(seed) })}</p>}
        <div class="row last">
          <Button label={t('app.menu.descend')} primary first />
        </div>
      </Form>
    </Dialog>
  );
}
