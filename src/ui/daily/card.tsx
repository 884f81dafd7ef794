import { Clapperboard, Play, RotateCcw, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { groupAt } from '../../play/challenge/group.ts';
import { CONTESTS } from '../../play/challenge/open.ts';
import { dayAddress } from '../../play/daily/days.ts';
import { describeEffort } from '../../play/daily/share.ts';
import type { ScreenContext } from '../../play/services.ts';
import { address, go } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import { FriendsAt } from '../challenge/friends.tsx';
import { sendChallenge } from '../challenge/send.tsx';
import { MODE_PARTS } from '../modes.ts';
import { Button, IconButton } from '../parts/buttons.tsx';
import { share } from '../parts/share.tsx';
import { type DayPuzzle, dayResult } from './puzzle.ts';

/** One of a date's puzzles: how it went, or the way in. */
export function PuzzleCard({
  context,
  puzzle,
  date,
  next,
}: {
  context: ScreenContext;
  puzzle: DayPuzzle;
  date: string;
  next: boolean;
}): VNode {
  const { mode } = puzzle;
  const attempt = stores.attempts.at({ date, mode });
  const result = attempt?.result;
  const href = dayAddress({ date, mode });
  const title = t(`app.scopes.${mode}`);
  return (
    <article class={result ? 'card puzzle done' : 'card puzzle'} aria-label={title}>
      <puzzle.Picture />
      <div>
        <h3>{title}</h3>
        <small>{[puzzle.about(date), ...(attempt ? describeEffort(attempt) : [])].join(' · ')}</small>
        {result && (
          <>
            <b>
              {puzzle.Award && <puzzle.Award summary={result.summary} />}
              {puzzle.score(result.summary)}
            </b>
            <span class="squares" aria-hidden>
              {result.squares.map((square, index) => (
                <i key={index} class={square} />
              ))}
            </span>
          </>
        )}
      </div>
      <div class="row">
        {result ? (
          <>
            <IconButton icon={RotateCcw} label={t('daily.practise')} onClick={() => go(href)} />
            <IconButton
              icon={Clapperboard}
              label={t('play.review')}
              onClick={() =>
                go(address('replay', { id: result.summary.id, from: address('daily', { day: date }) }))
              }
            />
            <Button
              icon={Share2}
              label={t('share.title')}
              onClick={() => void sharePuzzle(puzzle, date, context)}
            />
          </>
        ) : (
          (attempt || date <= clock.today()) && (
            <Button
              icon={Play}
              label={t(attempt ? 'daily.goOn' : 'help.play')}
              href={href}
              primary={next}
              first={next}
            />
          )
        )}
      </div>
      <FriendsAt day={{ date, mode }} />
    </article>
  );
}

/** A result that cannot be a challenge, as when its game is no longer stored, goes as its line alone. */
async function sharePuzzle(puzzle: DayPuzzle, date: string, context: ScreenContext): Promise<void> {
  const { mode } = puzzle;
  const [group, { CHALLENGE }] = await Promise.all([
    groupAt(dayAddress({ date, mode }), CONTESTS[mode], context).catch(() => undefined),
    MODE_PARTS[mode].challenge(),
  ]);
  const own = await group?.resultOfDay();
  if (context.leaving.aborted) return;
  if (group && own) sendChallenge(group, CHALLENGE, own);
  else await share({ result: dayResult(date, [puzzle]) });
}
