// A pasted board may come inside a chat's code fence, or as an array in a program's source.
// Either one says where the rows are, so the lines around it are marked as outside.
import { MAX_SIDE } from '../grid.ts';
import { Problem } from '../problem.ts';
import { type Line, signsOf, splitLines } from './lines.ts';

/** Several times the largest board with every cell quoted and separated. */
export const MAX_TEXT = 1_000_000;
/** Enough for the largest board as an array with a cell a line. */
const MAX_LINES = 70_000;

/** Three backticks, perhaps with the name of a language. A word that could be a row is none. */
const FENCE = /(`{3,}(?:(?![BEFHRT\d]+$)\w+$)?)/;
/** A bracket where a value begins, and a first element that is quoted, or a single sign with no words after the list. */
const ARRAY_START = /(?:^|[=([\]{] *)[{[]\s*(?:['"][^'"\n]*['"]\s*[,}\]]|[^\s,],(?![^[\]{}\n]*[\]}] *\w))/m;
const INNERMOST_BRACKETS = /[{[]([^{}[\]]*)[}\]]/g;
/** A line with a bracket, or an assignment. */
const CODE = /[{}[\]]|^[^=]*=.*;$/;
/** A level's name may hold backticks and brackets. */
const NAME = /^[\s,;"]*name\b/i;

/** The lines that hold anything, without the fence, and with an array's rows a line each. */
export function readPaste(text: string): Line[] {
  if (text.length > MAX_TEXT) throw new Problem('textTooLong', { max: MAX_TEXT });
  const isFilled = (line: Line): boolean => signsOf(line) !== '';
  const lines = splitLines(text)
    .filter(isFilled)
    .map((line, index, all) => ({ ...line, followsBlank: line.line > all[index - 1]?.line + 1 }));
  if (lines.length > MAX_LINES)
    throw new Problem('tooManyRows', { line: lines[MAX_SIDE].line, max: MAX_SIDE });
  return withoutArray(withoutFence(lines)).filter(isFilled);
}

function withoutFence(lines: readonly Line[]): Line[] {
  const parts = lines.flatMap((line) =>
    (NAME.test(line.text) ? [line.text] : line.text.split(FENCE)).map((part) => ({
      ...line,
      text: part.trim(),
    })),
  );
  const isFence = ({ text }: Line): boolean => text.startsWith('```');
  const fences = parts.flatMap((part, index) => (isFence(part) ? [index] : []));
  if (fences.length > 2) throw new Problem('secondBoard', { line: parts[fences[2]].line });
  const [open, close] = fences.length === 2 ? fences : [0, parts.length];
  return parts
    .map((part, index) => ({ ...part, isOutside: index < open || index > close }))
    .filter((part) => !isFence(part));
}

function withoutArray(lines: Line[]): Line[] {
  const code = lines.filter(({ text, isOutside }) => !isOutside && !NAME.test(text));
  const source = code.map(({ text }) => text).join('\n');
  if (!ARRAY_START.test(source)) return lines;

  // Brackets with neither a comma nor a quote are a type or an index, as in `new char[3][5]`.
  const lists = [...source.matchAll(INNERMOST_BRACKETS)].filter(([, list]) => /[,'"]/.test(list));
  if (lists.length === 0) return lines;
  const lineByOffset = code.flatMap(({ line, text }) => Array<number>(text.length + 1).fill(line));
  const toRow = (text: string, offset: number): Line => ({
    line: lineByOffset[offset],
    text: text.replace(/['"]/g, '').replace(/\s+/g, ' ').trim(),
  });
  const [{ 1: first, index: start }] = lists;
  const isListOfRows = lists.length === 1 && /['"][^'",]{2,}['"]/.test(first);
  const rows = isListOfRows
    ? [...first.matchAll(/[^\s,][^,]*/g)].map((row) => toRow(row[0], start + 1 + row.index))
    : lists.map((list) => toRow(list[1], list.index));

  // What is left of each line may be a header.
  const left = source.replace(INNERMOST_BRACKETS, (list) => list.replace(/[^\n[\]{}]/g, '')).split('\n');
  const rest = new Map(code.map((line, index) => [line, left[index]]));
  const around = lines.map((line) => {
    const text = rest.get(line) ?? line.text;
    return { line: line.line, text, isOutside: true, isCode: CODE.test(text) };
  });
  return [...around, ...rows];
}
