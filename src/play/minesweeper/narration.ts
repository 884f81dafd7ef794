// What Minesweeper tells its player: moves, surroundings, hints and verdicts, with the cells that they light.
import { type Cell, type Point, cellAt, contains, pointOf } from '../../core/grid.ts';
import { Face, type Position, isRevealed } from '../../core/minesweeper/position.ts';
import type { MinesEvent } from '../../core/minesweeper/rules.ts';
import type { Hint } from '../../core/minesweeper/solver/hint.ts';
import type { Verdict } from '../../core/minesweeper/solver/verdict.ts';
import type { Light } from '../pictures.ts';
import { t } from '../../systems/language.ts';
import { percent, coordinates, sentences } from '../figures.ts';
import type { Words } from '../voice.ts';

const FACE_NAMES = Object.fromEntries(
  Object.entries(Face).map(([name, face]) => [face, name as keyof typeof Face]),
);
const TOLD_LIGHTS = ['clue', 'is-safe', 'is-mine', 'is-guess', 'is-wrong'] as const;
/** More cells than this are too many to hear. The next hint has the rest. */
const LISTED = 12;

export function tellCell(position: Position, cell: Cell, odds?: Float64Array): string {
  const face = position.faces[cell];
  const told = t('play.side', { direction: coordinates(position, cell), thing: tellFace(face) });
  return sentences(told, odds && !isRevealed(face) && t('play.mines.chance', { risk: percent(odds[cell]) }));
}

/** The eight neighbours, a row at a time. */
export function tellNeighbours(position: Position, cell: Cell): string {
  const [row, col] = pointOf(position, cell);
  const rows = [-1, 0, 1].map((down) => {
    const points = (down === 0 ? [-1, 1] : [-1, 0, 1]).map((across): Point => [row + down, col + across]);
    const faces = points.map((point) =>
      contains(position, point) ? tellFace(position.faces[cellAt(position, point)]) : t('play.thing.edge'),
    );
    return faces.join(', ');
  });
  return t('play.mines.around', { above: rows[0], beside: rows[1], below: rows[2] });
}

export function tellMove(events: readonly MinesEvent[], after: Position): string {
  return sentences(...events.map((event) => tellEvent(event, after)));
}

export interface Lesson {
  /** Speaks of the lit cells. */
  readonly words: Words;
  readonly lights: ReadonlyMap<Cell, Light>;
  /** The cell to act on. */
  readonly focus: Cell;
}

export function explainHint(hint: Hint): Lesson {
  if (hint.kind === 'guess') {
    const words = (): string => t('play.hint.guess', { risk: tellRisk(hint.risk, hint.exact) });
    return { words, lights: lit({ 'is-guess': [hint.cell] }), focus: hint.cell };
  }
  if (hint.kind === 'start') {
    const words = (): string => t('play.mines.beginAtMark');
    return { words, lights: lit({ 'is-safe': [hint.cell] }), focus: hint.cell };
  }
  if (hint.kind === 'wrongFlag') {
    return {
      words: () => t('play.hint.wrongFlag'),
      lights: lit({ clue: hint.numbers, 'is-wrong': [hint.cell] }),
      focus: hint.cell,
    };
  }
  const { numbers, safe, mines, given } = hint;
  return {
    words: () => tellReason(hint),
    lights: lit({ given, clue: numbers, 'is-safe': safe, 'is-mine': mines }),
    focus: safe[0] ?? mines[0],
  };
}

/** Where a lesson's lights are, for a player who does not see them. */
export function tellLights({ lights }: Lesson, position: Position): string {
  const told = TOLD_LIGHTS.map((light) => {
    const cells = [...lights]
      .filter(([, other]) => other === light)
      .map(([cell]) => coordinates(position, cell));
    return (
      cells.length > 0 &&
      t(`play.hint.lights.${light}`, { cells: cells.slice(0, LISTED).join('; '), count: cells.length })
    );
  });
  return sentences(...told);
}

export function tellVerdict(verdict: Exclude<Verdict, { kind: 'safe' }>): string {
  const risk = tellRisk(verdict.risk, verdict.exact);
  if (verdict.kind === 'needless')
    return t(`play.verdict.${verdict.risk === 1 ? 'provenMine' : 'needless'}`, { risk });
  const lowest = { risk: percent(verdict.lowest) };
  if (verdict.risk === 1) return t('play.verdict.provenMineOnly', lowest);
  return sentences(
    t('play.verdict.forced', { risk }),
    verdict.risk - verdict.lowest > 0.005 && t('play.verdict.safer', lowest),
  );
}

function tellReason(hint: Extract<Hint, { given: Cell[] }>): string {
  const found = hint.mines.length === 0 ? 'Safe' : hint.safe.length === 0 ? 'Mines' : 'Both';
  const conclusion = t(`play.hint.found${found}`, { count: hint.safe.length + hint.mines.length });
  switch (hint.kind) {
    case 'single':
      return t(`play.hint.single${found === 'Safe' ? 'Safe' : 'Mines'}`, {
        number: hint.number,
        count: hint.need,
      });
    case 'pair': {
      const [[a, b], [needA, needB]] = [hint.values, hint.needs];
      return t(`play.hint.pair${found}`, { a, b, needA, needB });
    }
    case 'group':
      return t('play.hint.group', { count: hint.numbers.length, conclusion });
    case 'count':
      return t(`play.hint.${hint.numbers.length > 0 ? 'count' : 'countAlone'}`, {
        left: hint.minesLeft,
        conclusion,
      });
  }
}

function tellEvent(event: MinesEvent, after: Position): string {
  switch (event.kind) {
    case 'refused':
      return event.reason === 'unchanged' ? '' : t(`play.mines.refused.${event.reason}`);
    case 'revealed':
      return event.cells.length === 1
        ? tellCell(after, event.cells[0])
        : t('play.mines.opened', { count: event.cells.length });
    case 'marked':
      return t(`play.mines.marked.${event.mark}`, { place: coordinates(after, event.cell) });
    case 'lost':
      return t('play.mines.lost', { place: coordinates(after, event.cells[0]) });
    case 'won':
      return '';
  }
}

function tellFace(face: number): string {
  return isRevealed(face) ? String(face) : t(`play.face.${FACE_NAMES[face]}`);
}

function tellRisk(risk: number, exact: boolean): string {
  return exact ? percent(risk) : t('play.about', { value: percent(risk) });
}

function lit(groups: Partial<Record<Light, readonly Cell[]>>): Map<Cell, Light> {
  return new Map(
    Object.entries(groups).flatMap(([light, cells]) => cells.map((cell) => [cell, light as Light] as const)),
  );
}
