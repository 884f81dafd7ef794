// Adaptive binary arithmetic coding. Each value is coded in a named context, which learns what is usual there:
// a step that goes on as the last one did, or a click beside the last, comes to cost a bit or two.
// Links depend on every detail here, so a change needs a new version of the link.
import { Problem } from '../problem.ts';

/** How often a bit has been 0 and 1. */
type Tally = [zeros: number, ones: number];

/** Enough for any safe integer that a link holds. */
const MAX_BITS = 40;

const MAX_WORD = 20;

/** The range that both sides narrow, bit by bit, and all that they have learnt. */
abstract class Coder {
  protected low = 0;
  protected high = 0xffffffff;
  readonly #contexts = new Map<string, Map<number, Tally>>();
  readonly #vocabularies = new Map<string, string[]>();

  /** Says on which side of `middle` the bit lies. Only an encoder is given `bit`. */
  protected abstract choose(middle: number, bit: number): number;

  /** The range's top byte is settled. */
  protected abstract shift(byte: number): void;

  /** An Elias gamma code, each of whose bits has a tally of its own. */
  protected code(context: string, value = 0): number {
    const tallies = this.#contexts.get(context) ?? new Map<number, Tally>();
    this.#contexts.set(context, tallies);
    const digits = (value + 1).toString(2);
    let length = 1;
    while (length < MAX_BITS && this.#bit(tallies, -length, Number(length < digits.length))) length++;
    let prefix = 1;
    for (let index = 1; index < length; index++)
      prefix = 2 * prefix + this.#bit(tallies, prefix * MAX_BITS + length, Number(digits[index]));
    return prefix - 1;
  }

  /** The words of a kind so far. */
  protected vocabulary(kind: string): string[] {
    if (!this.#vocabularies.has(kind)) this.#vocabularies.set(kind, []);
    return this.#vocabularies.get(kind)!;
  }

  #bit(tallies: Map<number, Tally>, node: number, given: number): number {
    const tally = tallies.get(node) ?? [0, 0];
    const chance = (tally[1] + 0.5) / (tally[0] + tally[1] + 1);
    const middle = this.low + Math.floor((this.high - this.low) * chance);
    const bit = this.choose(middle, given);
    if (bit) this.high = middle;
    else this.low = middle + 1;
    tally[bit]++;
    tallies.set(node, tally);
    while (this.low >>> 24 === this.high >>> 24) {
      this.shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}

export class Encoder extends Coder {
  readonly #bytes: number[] = [];

  number(context: string, value: number): void {
    this.code(context, value);
  }

  flag(context: string, value: boolean): void {
    this.code(context, Number(value));
  }

  signed(context: string, value: number): void {
    this.code(context, value < 0 ? -2 * value - 1 : 2 * value);
  }

  text(context: string, text: string): void {
    this.code(`${context} length`, text.length);
    for (let index = 0; index < text.length; index++) this.code(context, text.charCodeAt(index));
  }

  /** Spelt out the first time, and from then on named by its number. `after` is what it is likely to depend on. */
  word(kind: string, word: string, after = ''): void {
    const known = this.vocabulary(kind);
    const index = known.indexOf(word);
    this.code(`${kind} after ${after}`, index + 1);
    if (index >= 0) return;
    known.push(word);
    this.text('spelling', word);
  }

  /** The decoder reads zeros past the end, so one more byte puts it inside the range. */
  finish(): Uint8Array {
    return Uint8Array.from([...this.#bytes, (this.low >>> 24) + 1]);
  }

  protected choose(_middle: number, bit: number): number {
    return bit;
  }

  protected shift(byte: number): void {
    this.#bytes.push(byte);
  }
}

/** Reads what an Encoder wrote, by the same calls in the same order. */
export class Decoder extends Coder {
  readonly #bytes: Uint8Array;
  #read = 0;
  #value = 0;
  #allowance: number;

  /** A few bytes can stand for any number of values, so it refuses to read more than `allowance` of them. */
  constructor(bytes: Uint8Array, allowance: number) {
    super();
    this.#bytes = bytes;
    this.#allowance = allowance;
    while (this.#read < 4) this.shift();
  }

  number(context: string, max = Infinity): number {
    const value = this.code(context);
    if (value > max || this.#allowance-- === 0 || this.#read > this.#bytes.length + 3)
      throw new Problem('challengeAltered');
    return value;
  }

  flag(context: string): boolean {
    return this.number(context, 1) === 1;
  }

  signed(context: string): number {
    const value = this.number(context);
    return value % 2 ? -(value + 1) / 2 : value / 2;
  }

  /** A length, and then that many items. */
  list<Item>(context: string, read: () => Item, max = this.#allowance): Item[] {
    return Array.from({ length: this.number(context, max) }, read);
  }

  text(context: string, max?: number): string {
    const character = (): string => String.fromCharCode(this.number(context, 0xffff));
    return this.list(`${context} length`, character, max).join('');
  }

  word(kind: string, after = ''): string {
    const known = this.vocabulary(kind);
    const number = this.number(`${kind} after ${after}`, known.length);
    return known[(number || known.push(this.text('spelling', MAX_WORD))) - 1];
  }

  protected choose(middle: number): number {
    return Number(this.#value <= middle);
  }

  protected shift(): void {
    this.#value = ((this.#value << 8) | (this.#bytes[this.#read++] ?? 0)) >>> 0;
  }
}
