// A challenge as letters and digits, which no chat takes for markup or leaves off a link. docs/challenges.md has the layout.
import { sha256 } from '@noble/hashes/sha2';
import { base58xmr } from '@scure/base';
import * as v from 'valibot';
import { Problem } from '../problem.ts';
import {
  type Challenge,
  type Claim,
  FIGURE_NAMES,
  type Finisher,
  MAX_PLAYERS,
  MAX_PLAYER_NAME,
  type Moves,
  type Result,
  ResultSchema,
  cleanName,
} from './challenge.ts';
import { Decoder, Encoder } from './coder.ts';

const VERSION = 1;

/** The version, the link's length and a checksum. It is one block of base 58, and the same in every version. */
const HEADER = { bytes: 8, characters: 11 };

/** Room for the address of the largest level, and for more moves than fit any chat. */
const MAX_VALUES = 400_000;
const MAX_MOVES = 10_000;
const MAX_PACE = 100;
/** For an id, a turn or a clock: small enough that what is worked out from it fits a link again. */
const MAX_NUMBER = 2 ** 32;

/** A link keeps the clock to this many milliseconds, but for the last move. */
const TICK = 100;

/** The times that a link gives back for these. */
export function roundTimes(times: readonly number[]): number[] {
  return times.map((time, index) => (index < times.length - 1 ? time - (time % TICK) : time));
}

/**
 * Keeps the moves of as many players as fit in `room` characters, the latest first, and the results of the rest.
 * With `allResults`, a result goes beside its moves too.
 */
export function writeChallenge(challenge: Challenge, room: number, allResults = false): string {
  const [sender, ...others] = challenge.players;
  const withMoves = new Set<Finisher>();
  let data = pack(challenge, withMoves, allResults);
  // A puzzle that is too large for a chat by itself gains nothing by leaving moves out.
  const limit = data.length > room ? data.length + room : room;
  for (const player of [sender, ...others.toSorted((a, b) => b.turn - a.turn)]) {
    if (!player.game || player.game.moves.length > MAX_MOVES) continue;
    const longer = pack(challenge, withMoves.add(player), allResults);
    if (longer.length <= limit) data = longer;
    else withMoves.delete(player);
  }
  return data;
}

/** Line breaks within the text and anything after it are a chat's, and are left out. */
export function readChallenge(text: string): Challenge<Claim> {
  const data = text.replace(/\s/g, '');
  if (data.length < HEADER.characters) throw new Problem('challengeCut');
  const header = bytesOf(data.slice(0, HEADER.characters));
  const view = new DataView(header.buffer);
  const [version, length] = [header[0], view.getUint32(0) & 0xffffff];
  if (data.length < length) throw new Problem('challengeCut');
  const body = bytesOf(data.slice(HEADER.characters, length));
  if (view.getUint32(4) !== checksum(version, body)) throw new Problem('challengeAltered');
  if (version > VERSION) throw new Problem('challengeNewer');

  const from = new Decoder(body, MAX_VALUES);
  const address = `#/${from.list('address', () => from.word('address')).join('')}`;
  const board = from.number('board');
  const players = from.list('players', () => readPlayer(from), MAX_PLAYERS);
  if (new Set(players.map(({ player }) => player)).size < Math.max(players.length, 1))
    throw new Problem('challengeAltered');
  return { address, board, players };
}

function pack(
  { address, board, players }: Challenge,
  withMoves: ReadonlySet<Finisher>,
  allResults: boolean,
): string {
  const to = new Encoder();
  const signs = address.slice('#/'.length).match(/%..|./g)!;
  to.number('address', signs.length);
  for (const sign of signs) to.word('address', sign);
  to.number('board', board);
  to.number('players', players.length);
  for (const player of players) {
    const { game, result } = player;
    writePlayer(to, {
      ...player,
      game: withMoves.has(player) ? game : undefined,
      result: allResults || !withMoves.has(player) ? result : undefined,
    });
  }

  const body = to.finish();
  const text = base58xmr.encode(body);
  const header = new DataView(new ArrayBuffer(HEADER.bytes));
  header.setUint32(0, (VERSION << 24) | (HEADER.characters + text.length));
  header.setUint32(4, checksum(VERSION, body));
  return base58xmr.encode(new Uint8Array(header.buffer)) + text;
}

function bytesOf(text: string): Uint8Array {
  try {
    return base58xmr.decode(text);
  } catch {
    throw new Problem('challengeAltered');
  }
}

function checksum(version: number, body: Uint8Array): number {
  return new DataView(sha256.create().update(Uint8Array.of(version)).update(body).digest().buffer).getUint32(
    0,
  );
}

function writePlayer(to: Encoder, finisher: Claim): void {
  to.number('player', finisher.player);
  to.text('name', finisher.name);
  to.number('turn', finisher.turn);
  to.flag('helped', finisher.helped);
  to.flag('first try', finisher.firstTry);
  to.flag('has moves', finisher.game !== undefined);
  if (finisher.game) writeMoves(to, finisher.game);
  to.flag('has result', finisher.result !== undefined);
  if (finisher.result) writeResult(to, finisher.result);
}

function readPlayer(from: Decoder): Claim {
  return {
    player: from.number('player', MAX_NUMBER),
    name: cleanName(from.text('name', MAX_PLAYER_NAME)),
    turn: from.number('turn', MAX_NUMBER),
    helped: from.flag('helped'),
    firstTry: from.flag('first try'),
    ...(from.flag('has moves') && { game: readMoves(from) }),
    ...(from.flag('has result') && { result: readResult(from) }),
  };
}

function writeResult(to: Encoder, result: Result): void {
  to.flag('won', result.won);
  for (const name of FIGURE_NAMES) {
    to.flag(`has ${name}`, result[name] !== undefined);
    if (result[name] !== undefined) to.signed(name, result[name]);
  }
  to.number('pace length', result.pace.length);
  for (const value of result.pace) to.signed('pace', value);
}

function readResult(from: Decoder): Result {
  const won = from.flag('won');
  const figures = FIGURE_NAMES.flatMap((name) =>
    from.flag(`has ${name}`) ? [[name, from.signed(name)]] : [],
  );
  const pace = from.list('pace length', () => from.signed('pace'), MAX_PACE);
  const result = v.safeParse(ResultSchema, { won, ...Object.fromEntries(figures), pace });
  if (!result.success) throw new Problem('challengeAltered');
  return result.output;
}

/** Moves with times are clicks, such as `r3,4`. The others are a walk, in a handful of words. */
function writeMoves(to: Encoder, { moves, times }: Moves): void {
  to.flag('timed', times !== undefined);
  to.number('moves', moves.length);
  if (!times) return moves.forEach((move, index) => to.word('move', move, moves[index - 1]));
  let last = NO_CLICK;
  for (const [index, move] of moves.entries()) {
    const [row, col] = move.slice(1).split(',').map(Number);
    const click = { kind: move[0], row, col, ticks: Math.floor(times[index] / TICK) };
    to.word('click', click.kind, last.kind);
    to.signed('down', row - last.row);
    to.signed(`across ${isNear(row, last.row)}`, col - last.col);
    to.number(`wait ${isNear(row, last.row) && isNear(col, last.col)}`, click.ticks - last.ticks);
    last = click;
  }
  to.number('past the tick', times.at(-1)! % TICK);
}

function readMoves(from: Decoder): Moves {
  if (!from.flag('timed')) {
    let last = '';
    return { moves: from.list('moves', () => (last = from.word('move', last)), MAX_MOVES) };
  }
  let last = NO_CLICK;
  const readClick = (): typeof NO_CLICK => {
    const kind = from.word('click', last.kind);
    const row = last.row + from.signed('down');
    const col = last.col + from.signed(`across ${isNear(row, last.row)}`);
    const near = isNear(row, last.row) && isNear(col, last.col);
    const ticks = last.ticks + from.number(`wait ${near}`, MAX_NUMBER - last.ticks);
    return (last = { kind, row, col, ticks });
  };
  const clicks = from.list('moves', readClick, MAX_MOVES);
  const end = last.ticks * TICK + from.number('past the tick', TICK - 1);
  return {
    moves: clicks.map(({ kind, row, col }) => `${kind}${row},${col}`),
    times: clicks.map((click) => (click === last ? end : click.ticks * TICK)),
  };
}

const NO_CLICK = { kind: '', row: 0, col: 0, ticks: 0 };

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) <= 2;
}
