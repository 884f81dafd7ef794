import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { DEFAULT_SIDE, DIFFICULTIES } from '../../core/maze/generator.ts';
import { go } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import { Dialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Form, NumberField, Switch } from '../parts/fields.tsx';
import { change, settings } from '../../systems/storage/browser.ts';
import { services } from '../services.ts';

export function RandomMazeDialog(): VNode {
  const chosen = settings.value.randomMaze;
  const { difficulty, hidden, size } = chosen;
  const choose = (changes: Partial<typeof chosen>): void => change({ randomMaze: { ...chosen, ...changes } });
  /** The size follows the difficulty until the player types one. */
  const typed = useSignal(size !== undefined);
  const suggested = useSignal(DEFAULT_SIDE[difficulty]);
  const growing = useSignal(false);
  /** The address of a maze that is not fair, while the player is asked about it. */
  const unfair = useSignal<string | undefined>(undefined);
  const open = useMemo(() => new AbortController(), []);
  useEffect(() => () => open.abort(), []);

  const begin = async (field: (name: string) => string): Promise<void> => {
    const [rows, cols] = [Number(field('rows')), Number(field('cols'))];
    growing.value = true;
    unfair.value = undefined;
    const level = await services.solver
      .run(open.signal, 'generateMaze', { rows, cols, seed: newSeed(), difficulty, hidden })
      .finally(() => (growing.value = false));
    if (!level) return;
    choose({ size: rows === cols && rows === DEFAULT_SIDE[difficulty] ? undefined : { rows, cols } });
    const found = levelAddress(level, level.seed, { random: difficulty });
    if (level.fairness === 'gaveUp') unfair.value = found;
    else go(found);
  };

  return (
    <Dialog title={t('app.menu.random')}>
      <Form onSubmit={begin}>
        <Choice
          label={t('app.random.difficulty')}
          options={DIFFICULTIES.map((name) => [name, t(`app.random.${name}`)] as const)}
          value={difficulty}
          onChange={(name) => {
            choose({ difficulty: name });
            if (!typed.value) suggested.value = DEFAULT_SIDE[name];
          }}
        />
        <div class="fields" key={suggested.value} onInput={() => (typed.value = true)}>
          <NumberField label={t('app.rows')} name="rows" value={size?.rows ?? suggested.value} />
          <NumberField label={t('app.cols')} name="cols" value={size?.cols ?? suggested.value} />
        </div>
        <Switch
          label={t('app.random.hidden')}
          note={t('app.random.hiddenNote')}
          on={hidden}
          onChange={(on) => choose({ hidden: on })}
        />
        <p class={unfair.value ? 'guide warning' : 'note'} role="status">
          {t(`app.random.${unfair.value ? 'gaveUp' : hidden ? 'targetNote' : 'fairNote'}`)}
        </p>
        <div class="row last">
          {unfair.value && <Button label={t('app.random.playAnyway')} href={unfair.value} />}
          <Button
            label={t(
              growing.value ? 'app.random.growing' : unfair.value ? 'app.random.drawAgain' : 'help.play',
            )}
            primary
            first
          />
        </div>
      </Form>
    </Dialog>
  );
}
