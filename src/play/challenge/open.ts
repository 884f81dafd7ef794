// From a link to its group.
import type { Claim, Finisher, Moves, Result } from '../../core/challenge/challenge.ts';
import { readChallenge } from '../../core/challenge/link.ts';
import { Problem } from '../../core/problem.ts';
import { MODES, type Mode } from '../../core/rules.ts';
import { parseAddress } from '../../systems/address.ts';
import type { ScreenContext } from '../services.ts';
import type { Contest } from './contest.ts';
import { DESCENT_CONTEST } from './descent.ts';
import { Group, groupAt } from './group.ts';
import { MAZE_CONTEST } from './maze.ts';
import { MINES_CONTEST } from './mines.ts';

export const CONTESTS: Record<Mode, Contest<unknown>> = {
  maze: MAZE_CONTEST,
  mines: MINES_CONTEST,
  descent: DESCENT_CONTEST,
};

export interface Invitation {
  readonly mode: Mode;
  readonly group: Group;
  readonly sender: Finisher;
}

/** Plays the link's games through before it stores any. Those of a slow mode are left pending. */
export async function openChallenge(context: ScreenContext): Promise<Invitation> {
  const challenge = readChallenge(context.params.get('data') ?? '');
  const { page } = parseAddress(challenge.address);
  const mode = MODES.find((one) => one === page);
  if (!mode) throw new Problem('challengeNewer');
  const group = await groupAt(challenge.address, CONTESTS[mode], context);
  if (group.board !== challenge.board) throw new Problem('challengeChanged');

  const players = await settle(challenge.players, group, context);
  const played = await group.resultOfDay();
  group.hear(players);
  if (played && !group.own) group.enter(played);
  return { mode, group, sender: players[0] };
}

/** Games that this browser has played through before are not played again. */
async function settle(claims: readonly Claim[], group: Group, context: ScreenContext): Promise<Finisher[]> {
  const { contest, own, friends } = group;
  const keyOf = ({ moves, times }: Moves): string => JSON.stringify([moves, times]);
  const results = new Map<string, Result | undefined>();
  for (const { game, result, pending } of own ? [own.finisher, ...friends] : friends)
    if (game && !pending) results.set(keyOf(game), result);

  const isNew = ({ game }: Claim): boolean => game !== undefined && !results.has(keyOf(game));
  const later = new Set(claims.filter((claim) => contest.slow && claim.result && isNew(claim)));
  const games = claims.filter((claim) => isNew(claim) && !later.has(claim)).map(({ game }) => game!);
  for (const [index, result] of (await group.resultsOf(games, context)).entries())
    results.set(keyOf(games[index]), result);

  return claims.map((claim) => {
    if (later.has(claim)) return { ...claim, result: claim.result!, pending: true };
    const result = claim.game ? results.get(keyOf(claim.game)) : claim.result;
    if (!result) throw new Problem('challengeAltered');
    return { ...claim, result };
  });
}
