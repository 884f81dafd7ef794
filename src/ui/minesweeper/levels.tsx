import type { VNode } from 'preact';
import { type Field, LEVELS, LEVEL_NAMES, checkField, levelOf } from '../../core/minesweeper/board.ts';
import { seconds } from '../../play/text/figures.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { records, settings } from '../../systems/storage/browser.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { guessingOf } from '../../systems/storage/settings.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Form, NumberField } from '../parts/fields.tsx';

export function LevelButtons({ current }: { current?: Field }): VNode {
  const { minesField } = settings.value;
  return (
    <div class="levels" role="group" aria-label={t('app.level')}>
      {LEVEL_NAMES.map((level) => {
        const { rows, cols, mines } = LEVELS[level];
        const best = records.get(RECORD.field(LEVELS[level], guessingOf(settings.value)));
        const pressed = current && levelOf(current) === level;
        return (
          <Button
            key={level}
            label={t(`app.titles.${level}`)}
            pressed={pressed}
            onClick={() => go(address('mines', { level, asked: 1 }))}
          >
            <small>
              {best === undefined ? `${rows}×${cols} · ${mines}` : t('app.best', { score: seconds(best, 1) })}
            </small>
          </Button>
        );
      })}
      <Button
        label={t('app.menu.custom')}
        pressed={current && !levelOf(current)}
        onClick={() => showDialog(() => <CustomDialog field={current ?? minesField} />)}
      >
        <small>{t('app.menu.customNote')}</small>
      </Button>
    </div>
  );
}

function CustomDialog({ field }: { field: Field }): VNode {
  const begin = (chosen: Field): void => {
    checkField(chosen);
    go(address('mines', { ...chosen, asked: 1 }));
  };
  return (
    <FieldDialog title={t('app.menu.customTitle')} action={t('help.play')} field={field} onChoose={begin} />
  );
}

interface FieldProps {
  readonly title: string;
  readonly action: string;
  readonly field: Field;
  /** What it throws is shown in the dialog. */
  readonly onChoose: (field: Field) => void;
}

export function FieldDialog({ title, action, field, onChoose }: FieldProps): VNode {
  const choose = (value: (name: string) => string): void =>
    onChoose({ rows: Number(value('rows')), cols: Number(value('cols')), mines: Number(value('mines')) });
  return (
    <Dialog title={title}>
      <Form onSubmit={choose}>
        <div class="fields">
          <NumberField label={t('app.rows')} name="rows" value={field.rows} first />
          <NumberField label={t('app.cols')} name="cols" value={field.cols} />
          <NumberField label={t('app.mines')} name="mines" value={field.mines} />
        </div>
        <div class="row last">
          <Button label={action} primary />
        </div>
      </Form>
    </Dialog>
  );
}
