import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Size } from '../../core/grid.ts';
import { TWISTS } from '../../core/maze/cave/twists.ts';
import {
  DEFAULT_SIDE,
  DIFFICULTIES,
  type Difficulty,
  type GeneratedMaze,
} from '../../core/maze/generate/generator.ts';
import type { Level } from '../../core/maze/level.ts';
import { Problem } from '../../core/problem.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import { address, go } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { Dialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Form, NumberField, Toggles } from '../parts/fields.tsx';
import { services } from '../services.ts';
import { MinesChoice } from './mines-choice.tsx';

const KINDS = ['pocket', 'big'] as const;

/** The set-up of a pocket maze, and the way to the big ones. */
const BURIED_SIZES = {
  easy: { rows: 7, cols: 9 },
  normal: { rows: 9, cols: 13 },
  hard: { rows: 11, cols: 15 },
};

export function RandomMazeDialog({ pocket }: { pocket?: Difficulty }): VNode {
  const kind = useSignal(pocket ? 'pocket' : 'big');
  /** A friend's link may be of another difficulty than the player last chose. */
  const shown = useSignal(pocket);
  const chosen = { ...settings.value.randomMaze, ...(shown.value && { difficulty: shown.value }) };
  const { difficulty, hidden, buried, size, twists = [] } = chosen;
  const mines = buried ? 'buried' : hidden ? 'hidden' : 'visible';
  const choose = (changes: Partial<typeof chosen>): void => change({ randomMaze: { ...chosen, ...changes } });
  /** The size follows the difficulty until the player types one. */
  const typed = useSignal(size);
  const usual = buried
    ? BURIED_SIZES[difficulty]
    : { rows: DEFAULT_SIDE[difficulty], cols: DEFAULT_SIDE[difficulty] };
  const suggested = typed.value ?? usual;
  const starsNote =
    buried && twists.length > 0
      ? 'cave.random.note'
      : (`play.random.${hidden ? 'targetNote' : 'fairNote'}` as const);
  const growing = useSignal(false);
  /** The address of a maze that is not fair, while the player is asked about it. */
  const unfair = useSignal<string | undefined>(undefined);
  const open = useMemo(() => new AbortController(), []);
  useEffect(() => () => open.abort(), []);

  const generate = async (order: Size & { seed: number }): Promise<Level | GeneratedMaze | undefined> => {
    const { solver } = services;
    if (!buried) return solver.run(open.signal, 'generateMaze', { ...order, difficulty, hidden });
    const made = await solver.run(open.signal, 'generateBuried', { ...order, grade: difficulty, twists });
    if (made && !made.level) throw new Problem('noBuriedLevel', { rows: order.rows, cols: order.cols });
    return made?.level;
  };

  const begin = async (field: (name: string) => string): Promise<void> => {
    if (kind.value === 'pocket') return go(address('maze', { pocket: difficulty, seed: newSeed() }));
    const [rows, cols] = [Number(field('rows')), Number(field('cols'))];
    growing.value = true;
    unfair.value = undefined;
    const level = await generate({ rows, cols, seed: newSeed() }).finally(() => (growing.value = false));
    if (!level) return;
    choose({ size: rows === usual.rows && cols === usual.cols ? undefined : { rows, cols } });
    const found = levelAddress(level, level.seed, { random: difficulty });
    if ('fairness' in level && level.fairness === 'gaveUp') unfair.value = found;
    else go(found);
  };

  return (
    <Dialog title={t('app.menu.random')}>
      <Form onSubmit={begin}>
        <Choice
          label={t('play.pocket.kind')}
          options={KINDS.map((name) => [name, t(`play.pocket.kinds.${name}`)] as const)}
          value={kind.value}
          onChange={(name) => (kind.value = name)}
        />
        <Choice
          label={t('app.random.difficulty')}
          options={DIFFICULTIES.map((name) => [name, t(`app.random.${name}`)] as const)}
          value={difficulty}
          onChange={(name) => choose({ difficulty: (shown.value = name) })}
        />
        {kind.value === 'pocket' ? (
          <p class="note">{t(`play.pocket.about.${difficulty}`)}</p>
        ) : (
          <>
            <MinesChoice
              value={mines}
              onChange={(kind) => choose({ hidden: kind !== 'visible', buried: kind === 'buried' })}
            />
            {buried && (
              <Toggles
                label={t('cave.random.twists')}
                options={TWISTS.map((twist) => [twist, t(`cave.random.${twist}`)] as const)}
                values={twists}
                onChange={(values) => choose({ twists: values })}
              />
            )}
            <div
              class="fields"
              key={`${suggested.rows}×${suggested.cols}`}
              onInput={() => (typed.value = suggested)}
            >
              <NumberField label={t('app.rows')} name="rows" value={suggested.rows} />
              <NumberField label={t('app.cols')} name="cols" value={suggested.cols} />
            </div>
            <p class={unfair.value ? 'guide warning' : 'note'} role="status">
              {unfair.value ? t('play.random.gaveUp') : `${t(`play.random.about.${mines}`)} ${t(starsNote)}`}
            </p>
          </>
        )}
        <div class="row last">
          {unfair.value && kind.value === 'big' && (
            <Button label={t('play.random.playAnyway')} href={unfair.value} />
          )}
          <Button
            label={t(
              growing.value ? 'play.random.growing' : unfair.value ? 'play.random.drawAgain' : 'help.play',
            )}
            primary
            first
          />
        </div>
      </Form>
    </Dialog>
  );
}
