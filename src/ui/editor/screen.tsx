import { FileText, Play, Redo2, Share2, SlidersHorizontal, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { GRADES, type Grade } from '../../core/grade.ts';
import { isCave } from '../../core/maze/cave/twists.ts';
import { type Level, cellsWith } from '../../core/maze/level.ts';
import { BRUSHES, Editor, type EditorBrush, nameOfBrush } from '../../play/editor/editor.ts';
import { UndoList } from '../../play/editor/undo-list.ts';
import { coordinates } from '../../play/text/figures.ts';
import { levelAddress } from '../../play/maze/entry.ts';
import type { ParState } from '../../play/maze/par-watch.ts';
import type { ScreenContext } from '../../play/services.ts';
import { veinTile } from '../../scenes/tiles/cave.ts';
import { itemTile } from '../../scenes/tiles/maze.ts';
import type { Tile } from '../../scenes/tiles/sheets.ts';
import { go } from '../../systems/address.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { showDialog } from '../dialog.tsx';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { BoardLayout } from '../parts/board-layout.tsx';
import { ArtButton, Button, pressing } from '../parts/buttons.tsx';
import { Figure } from '../parts/figures.tsx';
import { TextHelp } from '../parts/help.tsx';
import { ParFigure } from '../parts/par.tsx';
import { share } from '../parts/share.tsx';
import { HeadersDialog, TextDialog } from './dialogs.tsx';

const SIGNS = Object.keys(BRUSHES) as EditorBrush[];
/** The digits 1 to 9 choose a brush each, and 0 goes round the rest. */
const NUMBERED = 9;
const BRUSH_TILES: Partial<Record<EditorBrush, Tile>> = {
  '#': 'wall',
  '.': 'plot',
  B: 'mole-front',
  E: 'exit',
  vein: `plot ${veinTile(0)}`,
};
const undoList = new UndoList();

export function open(context: ScreenContext): Screen {
  const editor = new Editor(context, undoList);
  const controls: Controls = {
    scope: 'editor',
    press: (pressed) => (pressed.action === 'testPlay' ? go(editor.test()) : editor.press(pressed)),
    digit(digit) {
      const rest = SIGNS.slice(NUMBERED);
      editor.choose(SIGNS[digit - 1] ?? rest[(rest.indexOf(editor.brush.value) + 1) % rest.length]);
      return true;
    },
  };
  return () => <EditorScreen editor={editor} controls={controls} />;
}

function EditorScreen({ editor, controls }: { editor: Editor; controls: Controls }): VNode {
  const level = editor.level.value;
  const act = pressing(controls);
  return (
    <BoardLayout
      scene="editor"
      picture={editor.picture}
      pointer={editor}
      controls={controls}
      announcer={editor.announcer}
      title={level.name ?? t('editor.untitled')}
      back="#/levels"
      help={() => <TextHelp scope="editor" />}
      gauges={<EditorGauges editor={editor} />}
    >
      <div class="brushes" role="group" aria-label={t('editor.brush')}>
        {SIGNS.map((sign, index) => (
          <ArtButton
            key={sign}
            class="slot"
            label={nameOfBrush(sign)}
            pressed={editor.brush.value === sign}
            onClick={() => editor.choose(sign)}
          >
            <Art tile={BRUSH_TILES[sign] ?? itemTile(sign)} />
            <kbd aria-hidden>{index < NUMBERED ? index + 1 : 0}</kbd>
            <small>{nameOfBrush(sign)}</small>
          </ArtButton>
        ))}
      </div>
      {isCave(level) ? <CaveGrades editor={editor} /> : <Verdict editor={editor} />}
      <div class="actions">
        <Button icon={Play} label={t('editor.test')} primary {...act('testPlay')} />
        <Button
          icon={SlidersHorizontal}
          label={t('editor.headersShort')}
          onClick={() => showDialog(() => <HeadersDialog editor={editor} />)}
        />
        <Button icon={Undo2} label={t('play.undo')} {...act('undo')} />
        <Button icon={Redo2} label={t('play.redo')} {...act('redo')} />
        <Button
          icon={FileText}
          label={t('editor.textShort')}
          onClick={() => showDialog(() => <TextDialog editor={editor} />)}
        />
        <Button
          icon={Share2}
          label={t('share.title')}
          onClick={() =>
            void share({
              board: levelAddress(level),
              warning: editor.par.state.value.kind === 'unwinnable' && t('problems.unwinnable'),
            })
          }
        />
      </div>
    </BoardLayout>
  );
}

function EditorGauges({ editor }: { editor: Editor }): VNode {
  const level = editor.level.value;
  return (
    <dl class="figures">
      {isCave(level) ? (
        <Figure label={t('cave.gems')}>{cellsWith(level, 'G').length}</Figure>
      ) : (
        <ParFigure watch={editor.par} hidden={level.rules.unseen} search={() => editor.findPar()} />
      )}
      <Figure label={t('editor.size')}>
        {level.rows}×{level.cols}
      </Figure>
      <Figure label={t('play.position')} testId="position">
        {coordinates(level, editor.cursor.value)}
      </Figure>
    </dl>
  );
}

function verdictOn({ signs, seed }: Level, state: ParState): KeysUnder<'editor.verdict'> {
  if (state.kind === 'unwinnable') return /[RT]/.test(signs) ? 'beyondBonuses' : 'walledOff';
  if ('grades' in state && state.grades) return state.grades.exit;
  if (state.kind !== 'route') return state.kind;
  if (!state.proven) return 'unproven';
  return seed === undefined ? 'provenForSeed0' : 'proven';
}

function Verdict({ editor }: { editor: Editor }): VNode {
  const state = editor.par.state.value;
  const key = verdictOn(editor.level.value, state);
  const warns = state.kind === 'unwinnable' || key === 'needsGuess';
  return (
    <p class={warns ? 'guide warning' : 'guide'} data-testid="verdict">
      {t(`editor.verdict.${key}`, { count: 'steps' in state ? state.steps : undefined })}{' '}
      {state.kind === 'target' && state.grades && t('editor.safeRoute', { count: state.steps })}
    </p>
  );
}

/** The grade of the way to the exit, and to each gem. */
function CaveGrades({ editor }: { editor: Editor }): VNode {
  const level = editor.level.value;
  const grades = editor.par.answer.value?.grades;
  if (!grades)
    return (
      <p class="guide">
        {t(`cave.editor.${editor.par.status.value === 'working' ? 'grading' : 'ungraded'}`)}
      </p>
    );
  const ways = [
    { tile: 'exit', name: t('cave.editor.exit'), grade: grades.exit },
    ...grades.gems.map(({ cell, grade }) => ({ tile: 'gem', name: coordinates(level, cell), grade })),
  ];
  const isFair = ways.every(({ grade }) => GRADES.includes(grade as Grade));
  return (
    <ul class={isFair ? 'guide grades' : 'guide grades warning'} data-testid="verdict">
      {ways.map(({ tile, name, grade }) => (
        <li key={name}>
          <Art tile={tile} />
          {tile === 'gem' && <span class="unseen">{t('play.thing.gem')} </span>}
          {name}: <b>{t(`cave.editor.grades.${grade}`)}</b>
        </li>
      ))}
    </ul>
  );
}
