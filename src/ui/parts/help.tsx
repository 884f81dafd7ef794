import { Keyboard } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { DIRECTIONS } from '../../core/grid.ts';
import { TWISTS, type Twist, twistsOf } from '../../core/maze/cave/twists.ts';
import { BONUSES, parseLevel } from '../../core/maze/level.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { type Scope, actionsIn } from '../../systems/input/bindings.ts';
import { isDirection } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { KeysUnder, TextKey } from '../../systems/text-keys.ts';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import { Keys, KeysDialog, actionName } from '../settings/keys.tsx';
import { Art, BuriedSketch, MazeSketch, MinesSketch } from './art.tsx';
import { Button, keyOf } from './buttons.tsx';
import { CaveSketch } from './cave-sketch.tsx';

/** An instruction with this player's own keys in it, or its wording for fingers. */
export function withKeys(key: TextKey): string {
  const actions = [
    'confirm',
    'flag',
    'H',
    'T',
    'suspect',
    'tick',
    'settle',
    'onward',
    'wait',
    'way',
    'hint',
    'odds',
    'jump',
    'erase',
    'restart',
    'undo',
    'newGame',
  ] as const;
  const move = DIRECTIONS.map(keyOf).join(' ');
  const context = matchMedia('(hover: none)').matches ? 'touch' : undefined;
  return t(key, { context, move, ...Object.fromEntries(actions.map((action) => [action, keyOf(action)])) });
}

function Card({ name, children }: { name: KeysUnder<'help.cards'>; children: ComponentChildren }): VNode {
  return (
    <li>
      {children}
      <div>
        <h3>{t(`help.cards.${name}.title`)}</h3>
        <p>{withKeys(`help.cards.${name}.text`)}</p>
      </div>
    </li>
  );
}

interface HelpProps {
  readonly scope: Scope;
  readonly subject?: KeysUnder<'help.titles'>;
  readonly children: ComponentChildren;
}

function Help({ scope, subject = scope, children }: HelpProps): VNode {
  return (
    <Dialog title={t(`help.titles.${subject}`)} kind="reading">
      {children}
      <details>
        <summary>{t('help.allKeys')}</summary>
        <dl class="key-list">
          <div>
            <dt>{actionName('move', scope)}</dt>
            <dd>
              {DIRECTIONS.map((direction) => (
                <kbd key={direction}>{keyOf(direction)}</kbd>
              ))}{' '}
              {t('help.orArrows')}
            </dd>
          </div>
          {actionsIn(scope)
            .filter((action) => !isDirection(action))
            .map((action) => (
              <div key={action}>
                <dt>{actionName(action, scope)}</dt>
                <dd>
                  <Keys action={action} />
                </dd>
              </div>
            ))}
        </dl>
        {(['modifiers', 'pointer', 'gamepad'] as const).map((part) => (
          <p key={part} class="note">
            {t(`help.${part}.${scope}`)}
          </p>
        ))}
        <Button icon={Keyboard} label={t('settings.changeKeys')} onClick={() => showDialog(KeysDialog)} />
      </details>
      <div class="row last">
        <Button
          label={t(scope === 'maze' || scope === 'mines' ? 'help.play' : 'help.gotIt')}
          primary
          first
          onClick={closeDialog}
        />
      </div>
    </Dialog>
  );
}

export function MazeHelp({ view, descent }: { view: MazeView; descent?: boolean }): VNode {
  const { unseen, covered, teleport } = view.rules;
  return (
    <Help scope="maze" subject={descent ? 'descent' : 'maze'}>
      {descent && <p>{t('descent.rules')}</p>}
      <ul class="cards">
        {covered || descent ? (
          <BuriedCards twists={descent ? TWISTS : twistsOf({ ...view, signs: view.signs.join('') })} />
        ) : (
          <ShufflingCards hidden={unseen} />
        )}
      </ul>
      <ul class="legend">
        {BONUSES.filter((bonus) => !descent || bonus !== 'T').map((bonus) => (
          <li key={bonus}>
            <Art tile={bonus} />
            <span>
              <b>{t(`help.tips.${bonus}.title`)}</b> {withKeys(`help.tips.${bonus}.text`)}{' '}
              {bonus === 'T' &&
                (teleport === 'anywhere' ? t('help.anyRange') : t('help.range', { count: teleport }))}
            </span>
          </li>
        ))}
        {!covered && (
          <>
            <li>
              <Art tile="step-now d3.black.shrunk" />
              {withKeys('help.tips.way.text')}
            </li>
            <li>
              <Art tile="floor hop-ring" />
              {withKeys('help.tips.hop.text')}
            </li>
          </>
        )}
      </ul>
    </Help>
  );
}

function ShufflingCards({ hidden }: { hidden: boolean }): VNode {
  return (
    <>
      {hidden ? (
        <Card name="hidden">
          <MazeSketch rows={['01110', 'B.?..', '0111E']} />
        </Card>
      ) : (
        <Card name="walk">
          <MazeSketch rows={['B.#..', '#.#.#', '....E']} />
        </Card>
      )}
      <Card name="mines">
        <MazeSketch rows={['.....', '.###.', 'B.!.E']} />
      </Card>
      <Card name={hidden ? 'hiddenShuffle' : 'shuffle'}>
        <MazeSketch rows={hidden ? ['H.#..', 'B....', '#h.#E'] : ['H.#.o', 'B..!.', '#h.#E']} />
      </Card>
    </>
  );
}

const TWIST_SKETCHES: Record<Twist, string> = {
  wheels: 'wheel: 0,1 2,3/B!.../....!/.G..E',
  lanterns: 'B!.../.L!#./.!..E',
  veins: 'vein: 0,2 1,2 1,3 2,1/B.!../!...G/.!..E',
};

function BuriedCards({ twists }: { twists: readonly Twist[] }): VNode {
  return (
    <>
      <Card name="buried">
        <BuriedSketch rows={['B.1--', '..1--', '..1-E']} />
      </Card>
      <Card name="buriedFlag">
        <BuriedSketch rows={['.B1?-', '..12-', '...1-']} />
      </Card>
      <Card name="buriedWalls">
        <BuriedSketch rows={['-z-y-', 'B--H-', '----E']} />
      </Card>
      <Card name="settle">
        <BuriedSketch rows={['-v?v-', '-v1v-', '-Bvv-']} />
      </Card>
      {twists.map((twist) => (
        <Card key={twist} name={twist}>
          <CaveSketch level={parseLevel(`mines: buried/${TWIST_SKETCHES[twist]}`.replaceAll('/', '\n'))} />
        </Card>
      ))}
    </>
  );
}

export function MinesHelp({ children }: { children?: ComponentChildren }): VNode {
  return (
    <Help scope="mines">
      <ul class="cards">
        <Card name="reveal">
          <MinesSketch rows={['001--', '012--', '01---']} />
        </Card>
        <Card name="flag">
          <MinesSketch rows={['001F-', '0122-', '01F--']} />
        </Card>
        <Card name="chord">
          <MinesSketch rows={['001Fv', '0122v', '01Fvv']} />
        </Card>
      </ul>
      {children}
    </Help>
  );
}

export function TextHelp({ scope }: { scope: 'editor' | 'replay' }): VNode {
  return (
    <Help scope={scope}>
      <p>{withKeys(`help.about.${scope}`)}</p>
    </Help>
  );
}

/** For the screens that have few of Minesweeper's keys. */
export function PlainHelp({ topic }: { topic: 'analysis' | 'practice' | 'sprint' }): VNode {
  return (
    <Dialog title={t(`help.titles.${topic}`)} kind="reading">
      {withKeys(`help.about.${topic}`)
        .split('\n')
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      <div class="row last">
        <Button label={t('help.gotIt')} primary first onClick={closeDialog} />
      </div>
    </Dialog>
  );
}
