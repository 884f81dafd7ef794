import { type Finisher, compareResults, rankOf, ranked } from '../../core/challenge/challenge.ts';
import { t } from '../../systems/language.ts';
import type { Own } from './group.ts';

/** A name inside a sentence. One that is written from right to left is isolated, or it would take the figures beside it along. */
export function nameOf({ name }: Pick<Finisher, 'name'>): string {
  if (!name) return t('challenge.someone');
  return /^[\p{Script=Latin}\p{Script=Common}]*$/u.test(name) ? name : `\u2068${name}\u2069`;
}

/** A result's caveats, in a word or two each. */
export function caveatsOf({ helped, firstTry, game, pending }: Finisher): string[] {
  return [
    helped && t('daily.helped'),
    !firstTry && t('challenge.laterTry'),
    pending === true && t('challenge.checking'),
    !game && t('challenge.unchecked'),
  ].filter((words) => words !== false);
}

/** How the player did against friends, who are in their order. */
export function describeStanding(mine: Finisher, friends: readonly Finisher[]): string {
  const [best] = friends;
  const name = nameOf(best);
  const order = compareResults(mine, best);
  if (order === 0) return t('challenge.standing.level', { name });
  if (friends.length === 1) return t(`challenge.standing.${order < 0 ? 'beat' : 'beaten'}`, { name });
  return t(`challenge.standing.${order < 0 ? 'first' : 'behind'}`, { name });
}

/** The last line before a link: a dare, or who leads. */
export function dareOf({ finisher: mine, own: { summary } }: Own, friends: readonly Finisher[]): string {
  if (friends.length === 0)
    return t(`challenge.dare.${summary.score === summary.par ? 'par' : summary.won ? 'won' : 'lost'}`);
  const all = ranked([mine, ...friends]);
  const medals = ['🥇', '🥈', '🥉'];
  const podium = all.slice(0, medals.length).map((one) => {
    const name = one === mine && !one.name ? t('challenge.me') : nameOf(one);
    return `${medals[rankOf(one, all) - 1]} ${name}`;
  });
  return [...podium, ...(all.length > podium.length ? [`+${all.length - podium.length}`] : [])].join('  ');
}
