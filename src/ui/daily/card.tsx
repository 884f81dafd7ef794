import { Clapperboard, Play, RotateCcw, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { dayAddress } from '../../play/daily/days.ts';
import { describeEffort } from '../../play/daily/share.ts';
import { address, go } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import { Button, IconButton } from '../parts/buttons.tsx';
import { share } from '../parts/share.tsx';
import { type DayPuzzle, dayResult } from './puzzle.ts';

/** One of a date's puzzles: how it went, or the way in. */
export function PuzzleCard({
  puzzle,
  date,
  next,
}: {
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
              label={t('app.share.title')}
              onClick={() => void share({ result: dayResult(date, [puzzle]) })}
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
    </article>
  );
}
