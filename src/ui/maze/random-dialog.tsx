import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { MAX_SIDE } from '../../core/grid.ts';
import { DEFAULT_SIDE, DIFFICULTIES, type Difficulty, MIN_MAZE_SIDE } from '../../core/maze/generator.ts';
import { go } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import { think } from '../../systems/worker/solver.ts';
import { Dialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Form, NumberField, Switch } from '../parts/fields.tsx';

export function RandomMazeDialog(): VNode {
  const difficulty = useSignal<Difficulty>('normal');
  const hidden = useSignal(false);
  /** The size follows the difficulty until the player types one. */
  const suggested = useSignal(DEFAULT_SIDE.normal);
  const typed = useSignal(false);
  const growing = useSignal(false);
  const open = useMemo(() => new AbortController(), []);
  useEffect(() => () => open.abort(), []);

  const begin = async (field: (name: string) => string): Promise<void> => {
    const order = {
      rows: Number(field('rows')),
      cols: Number(field('cols')),
      seed: newSeed(),
      difficulty: difficulty.value,
      hidden: hidden.value,
    };
    growing.value = true;
    const level = await think(open.signal, 'generateMaze', order).finally(() => (growing.value = false));
    if (level)
      go(
        levelAddress({
          ...level,
          name: `${t(`app.random.${order.difficulty}`)} ${order.rows}×${order.cols}`,
        }),
      );
  };
  const side = { value: suggested.value, min: MIN_MAZE_SIDE, max: MAX_SIDE };

  return (
    <Dialog title={t('app.menu.random')}>
      <Form onSubmit={begin}>
        <Choice
          label={t('app.random.difficulty')}
          options={DIFFICULTIES.map((name) => [name, t(`app.random.${name}`)] as const)}
          value={difficulty.value}
          onChange={(name) => {
            difficulty.value = name;
            if (!typed.value) suggested.value = DEFAULT_SIDE[name];
          }}
        />
        <div class="fields" key={suggested.value} onInput={() => (typed.value = true)}>
          <NumberField label={t('app.rows')} name="rows" {...side} />
          <NumberField label={t('app.cols')} name="cols" {...side} />
        </div>
        <Switch
          label={t('app.random.hidden')}
          note={t('app.random.hiddenNote')}
          on={hidden.value}
          onChange={(on) => (hidden.value = on)}
        />
        <div class="row last">
          <Button label={t(growing.value ? 'app.random.growing' : 'help.play')} primary first />
        </div>
      </Form>
    </Dialog>
  );
}
