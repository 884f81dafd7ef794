import { Clapperboard, Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { MOST_GEMS } from '../../core/descent/doors.ts';
import { range } from '../../core/range.ts';
import { bestScore } from '../../play/descent/best.ts';
import type { DescentMatch } from '../../play/descent/match.ts';
import { describeScore } from '../../play/descent/narration.ts';
import type { Ending } from '../../play/session/ending.ts';
import { sentences } from '../../play/text/figures.ts';
import { address, go } from '../../systems/address.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { ShareResult, type Sharing } from '../challenge/send.tsx';
import { DayLine } from '../daily/result.tsx';
import { Art } from '../parts/art.tsx';
import { ArtButton, Button, pressing } from '../parts/buttons.tsx';
import { DAY } from './day.tsx';

interface Props {
  readonly match: DescentMatch;
  readonly sharing: Sharing;
  readonly ending: Ending;
  readonly controls: Controls;
}

export function DescentResult({ match, sharing, ending: { summary, newBest }, controls }: Props): VNode {
  const { id, won, score, kind } = summary;
  const { floors, floor, gems } = match.view;
  const best = bestScore(match.services.records);
  const review = (from?: number): void => go(address('replay', { id, floor: from, from: match.wayBack }));
  return (
    <section class={won ? 'result bottom' : 'result'} aria-labelledby="result">
      <Art tile={won ? 'mole-won' : 'mole-lost'} />
      <h2 id="result">{won ? t('descent.wonTitle') : t('descent.lostTitle', { floor })}</h2>
      <p>
        {sentences(
          `${describeScore(score)}.`,
          kind === 'assisted'
            ? t('play.noRecord')
            : newBest
              ? t('play.newBest')
              : best !== undefined && t('play.bestSoFar', { score: describeScore(best) }),
        )}
      </p>
      {won && <Hoard gems={gems} />}
      <div class="squares floors">
        {match.squares().map((square, index) =>
          floors[index] ? (
            <ArtButton
              key={index}
              class={square}
              label={sentences(
                `${t('play.review')}: ${t('descent.review.floor', { ...floors[index], count: floors[index].steps, floor: index + 1 })}.`,
                floors[index].explosions > 0 && t('descent.explosions', { count: floors[index].explosions }),
              )}
              onClick={() => review(index + 1)}
            >
              {index + 1}
            </ArtButton>
          ) : (
            <i key={index} />
          ),
        )}
      </div>
      <div class="row">
        <ShareResult {...sharing} primary />
        <Button icon={Clapperboard} label={t('play.review')} onClick={() => review()} />
        <Button icon={Dices} label={t('descent.newRun')} {...pressing(controls)('newGame')} />
      </div>
      <DayLine match={match} puzzle={DAY} />
    </section>
  );
}

function Hoard({ gems }: { gems: number }): VNode {
  const label = t('descent.hoard', { gems, most: MOST_GEMS });
  return (
    <div class="hoard" role="img" aria-label={label} title={label}>
      {range(MOST_GEMS).map((gem) => (
        <span key={gem} class={gem < gems ? undefined : 'missed'} style={{ '--order': gem }}>
          <Art tile="gem" />
        </span>
      ))}
    </div>
  );
}
