import { Sprout } from 'lucide-preact';
import type { VNode } from 'preact';
import { parseSeed } from '../../core/random.ts';
import { go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import { Button } from './buttons.tsx';
import { Form, NumberField } from './fields.tsx';

interface Props {
  readonly seed: number;
  /** What a seed decides in this game. */
  readonly note: string;
  readonly addressOf: (seed: number) => string;
}

/** Shows a game's seed, and takes another. */
export function SeedButton({ seed, note, addressOf }: Props): VNode {
  const play = (field: (name: string) => string): void => {
    const typed = parseSeed(field('seed'));
    closeDialog();
    go(addressOf(typed));
  };
  const ask = (): VNode => (
    <Dialog title={t('play.seed.title')}>
      <Form onSubmit={play}>
        <NumberField label={t('play.seed.name')} name="seed" value={seed} first />
        <p class="note">{note}</p>
        <div class="row last">
          <Button label={t('help.play')} primary />
        </div>
      </Form>
    </Dialog>
  );
  return (
    <Button icon={Sprout} label={t('play.seed.name')} onClick={() => showDialog(ask)}>
      <small data-testid="seed">{seed}</small>
    </Button>
  );
}
