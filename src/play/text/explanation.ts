// What counts prove, in words and lights, for Minesweeper and buried mines alike.
import type { Reason } from '../../core/deduction/explain.ts';
import type { Proof } from '../../core/deduction/proof.ts';
import type { Verdict } from '../../core/deduction/verdict.ts';
import type { Cell, Size } from '../../core/grid.ts';
import { t } from '../../systems/language.ts';
import { coordinates, percent, sentences } from './figures.ts';
import type { Light } from '../pictures.ts';
import type { Words } from './announcer.ts';

const TOLD_LIGHTS = ['clue', 'is-safe', 'is-mine', 'is-guess', 'is-wrong'] as const;
/** More cells than this are too many to hear. The next hint has the rest. */
const LISTED = 12;

/** A hint or a verdict. */
export interface Explanation {
  /** Speaks of the lit cells. */
  readonly words: Words;
  readonly lights: ReadonlyMap<Cell, Light>;
  /** The cell to act on. */
  readonly focus: Cell;
}

/** Where a cell is in several groups, the last wins. */
export function lit(groups: Partial<Record<Light, readonly Cell[]>>): Map<Cell, Light> {
  return new Map(
    Object.entries(groups).flatMap(([light, cells]) => cells.map((cell) => [cell, light as Light] as const)),
  );
}

export function describeDeduction(reason: Reason, { counts, safe, mines }: Proof): string {
  const found = mines.length === 0 ? 'Safe' : safe.length === 0 ? 'Mines' : 'Both';
  const conclusion = t(`play.hint.found${found}`, { count: safe.length + mines.length });
  switch (reason.kind) {
    case 'single':
      if (reason.number === 0) return t('play.hint.zero');
      return t(`play.hint.single${found === 'Safe' ? 'Safe' : 'Mines'}`, {
        number: reason.number,
        count: reason.need,
      });
    case 'pair': {
      const [[a, b], [needA, needB]] = [reason.values, reason.needs];
      return t(`play.hint.pair${found}`, { a, b, needA, needB });
    }
    case 'group':
      return t('play.hint.group', { count: counts.length, conclusion });
    case 'count':
      return t(`play.hint.${counts.length > 0 ? 'count' : 'countAlone'}`, {
        left: reason.minesLeft,
        conclusion,
      });
  }
}

export function describeGuess(guess: { risk: number; exact: boolean }): string {
  return t('play.hint.guess', { risk: describeRisk(guess) });
}

/** `describeSafe` gives the clause on what was safe instead. */
export function describeVerdict<Way>(verdict: Verdict<Way>, describeSafe: (way: Way) => string): string {
  const [isProven, risk] = [verdict.risk === 1, describeRisk(verdict)];
  if (verdict.kind === 'needless')
    return t(`play.verdict.${isProven ? 'provenMine' : 'needless'}`, {
      risk,
      safe: describeSafe(verdict.safe),
    });
  if (verdict.lowest === 1) return t('play.verdict.noOtherWay');
  const lowest = describeRisk({ ...verdict, risk: verdict.lowest });
  if (isProven) return t('play.verdict.provenMineOnly', { risk: lowest });
  return sentences(
    t('play.verdict.forced', { risk }),
    verdict.risk - verdict.lowest > 0.005 && lowest !== risk && t('play.verdict.safer', { risk: lowest }),
  );
}

export function describeRisk({ risk, exact }: { risk: number; exact: boolean }): string {
  return exact || risk === 1 ? percent(risk) : t('play.about', { value: percent(risk) });
}

/** Where an explanation's lights are, for a player who does not see them. */
export function describeLights({ lights }: Pick<Explanation, 'lights'>, size: Size): string {
  const told = TOLD_LIGHTS.map((light) => {
    const cells = [...lights].filter(([, other]) => other === light).map(([cell]) => coordinates(size, cell));
    return (
      cells.length > 0 &&
      t(`play.hint.lights.${light}`, { cells: cells.slice(0, LISTED).join('; '), count: cells.length })
    );
  });
  return sentences(...told);
}
