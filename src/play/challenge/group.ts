// Those who have played one puzzle, as far as this browser knows, and the link that passes them on.
import { computed } from '@preact/signals-core';
import {
  type Finisher,
  MAX_PLAYERS,
  type Moves,
  type Result,
  cleanName,
  laterOf,
  ranked,
} from '../../core/challenge/challenge.ts';
import { writeChallenge } from '../../core/challenge/link.ts';
import type { Label } from '../../core/formats/label.ts';
import type { Recording } from '../../core/formats/recording.ts';
import { Problem, unlessProblem } from '../../core/problem.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import { address, parseAddress } from '../../systems/address.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import type { DailyOutcome } from '../../systems/storage/attempts.ts';
import type { KeptResult } from '../../systems/storage/friends.ts';
import { dayOf } from '../daily/days.ts';
import type { ScreenContext, Services } from '../services.ts';
import type { Entry } from '../session/run.ts';
import type { Contest } from './contest.ts';

/** A result of the player's own, and what the line beside its link is made from. */
export interface Own {
  readonly finisher: Finisher;
  readonly own: DailyOutcome;
}

export class Group<Setup = unknown> {
  readonly contest: Contest<Setup>;
  readonly address: string;
  readonly label: Label;
  readonly setup: Setup;
  readonly keys: readonly string[];
  readonly board: number;
  readonly #services: Services;
  readonly #path: string;
  readonly #known = computed(() => splitOwn(this.#services.friends.under(this.#path)));

  constructor(services: Services, contest: Contest<Setup>, entry: Entry<Setup>) {
    this.#services = services;
    this.contest = contest;
    this.address = contest.addressOf(entry);
    this.label = entry.label;
    this.setup = entry.setup;
    this.keys = contest.keysOf(entry.setup);
    this.board = Number.parseInt(fingerprint(this.keys[0] ?? '').slice(0, 6), 16);
    this.#path = `${fingerprint(this.address)}/${this.board}`;
  }

  /** Best first. */
  get friends(): readonly Finisher[] {
    return this.#known.value.friends;
  }

  /** The one that the player last sent, or else their first. */
  get own(): Own | undefined {
    return this.#known.value.own;
  }

  /** Merges a link's players. Its entry for this player is ignored, as stale or someone else's. */
  hear(players: readonly Finisher[]): void {
    const { friends, clock } = this.#services;
    const self = this.own?.finisher.player;
    for (const finisher of players)
      if (finisher.player !== self) friends.add(this.#path, { finisher, date: clock.now() });
  }

  /** Nothing for a game whose moves do not fit the puzzle, or do not end it. */
  async resultsOf(games: readonly Moves[], context: ScreenContext): Promise<(Result | undefined)[]> {
    const played = await this.contest.expand(this.setup, games, context);
    return played.map((one) => unlessProblem(() => this.contest.resultOf(one)));
  }

  /** Plays the pending games through, and drops those that do not fit. If the solver stops, they wait for the next screen. */
  async check(context: ScreenContext): Promise<{ refused: boolean }> {
    const { friends, clock } = this.#services;
    const waiting = this.friends.filter(({ pending }) => pending);
    const games = waiting.map(({ game }) => game!);
    const results = await this.resultsOf(games, context).catch((error: unknown): (Result | undefined)[] => {
      if (error instanceof Problem) return [];
      throw error;
    });
    for (const [index, result] of results.entries()) {
      const { player, turn } = waiting[index];
      // Meanwhile the friend may have been removed, or heard from again.
      if (!this.friends.some((friend) => friend.player === player && friend.turn === turn)) continue;
      const finisher = result && { ...waiting[index], result, pending: undefined };
      if (finisher) friends.add(this.#path, { finisher, date: clock.now() });
      else friends.drop(`${this.#path}/${player}`);
    }
    return { refused: results.includes(undefined) };
  }

  /** A finished game of the player's, as a link would hold it. */
  judge(recording: Recording, own: DailyOutcome): Own {
    const game = this.contest.movesOf(recording);
    const finisher = {
      ...this.#identity(),
      helped: recording.assisted,
      firstTry: own.summary.firstTry ?? true,
      result: this.contest.resultOf({ ...recording, times: game.times ?? [] })!,
      game,
    };
    return { finisher, own };
  }

  /** Of a daily: its one attempt, once that is over, unless the date gave another board then. */
  async resultOfDay(): Promise<Own | undefined> {
    const { attempts, archive } = this.#services;
    const day = dayOf(this.label);
    const outcome = day && attempts.at(day)?.result;
    const recording = outcome && (await archive.game(outcome.summary.id))?.recording;
    if (!outcome || !recording || !this.contest.rules.includes(recording.rules)) return undefined;
    const [key] = this.contest.keysOf(RULEBOOK[recording.rules].parseSetup(recording.setup) as Setup);
    return key === this.keys[0] ? this.judge(recording, outcome) : undefined;
  }

  /** Makes a result the player's own in this group, under their present name. */
  enter({ finisher, own }: Own): void {
    const { friends, clock } = this.#services;
    const known = this.own;
    const identity = this.#identity();
    if (known?.own.summary.id === own.summary.id && known.finisher.name === identity.name) return;
    friends.add(this.#path, { finisher: { ...finisher, ...identity }, own, date: clock.now() });
  }

  /** The player's own result and the best of the others, in an address of at most `room` characters. */
  link(room: number): string {
    const players = [this.own!.finisher, ...this.friends.slice(0, MAX_PLAYERS - 1)];
    const challenge = { address: this.address, board: this.board, players };
    return address('challenge', {
      data: writeChallenge(challenge, room - '#/challenge?data='.length, this.contest.slow),
    });
  }

  #identity(): Pick<Finisher, 'player' | 'name' | 'turn'> {
    const { settings } = this.#services;
    const player = Number.parseInt(fingerprint(settings.sharedId('player')).slice(0, 8), 16);
    const { playerId = player, playerName } = settings.current.peek();
    settings.change({ playerId });
    const turn = 1 + Math.max(this.own?.finisher.turn ?? 0, ...this.friends.map((friend) => friend.turn));
    return { turn, player: this.own?.finisher.player ?? playerId, name: cleanName(playerName) };
  }
}

/** Two devices of one player may each have a result. */
export function splitOwn(results: readonly KeptResult[]): { own?: Own; friends: Finisher[] } {
  const owns = results.flatMap(({ finisher, own }) => (finisher && own ? [{ finisher, own }] : []));
  return {
    own: owns.find((one) => owns.every((other) => laterOf(other.finisher, one.finisher) === one.finisher)),
    friends: ranked(results.flatMap(({ finisher, own }) => (finisher && !own ? [finisher] : []))),
  };
}

/** The group of the puzzle at an address. */
export async function groupAt(
  hash: string,
  contest: Contest<unknown>,
  context: ScreenContext,
): Promise<Group> {
  const { params } = parseAddress(hash);
  return new Group(context.services, contest, await contest.open({ ...context, params }));
}
