import { Clapperboard, Dices } from 'lucide-preact';
import type { VNode } from 'preact';
import { totalOf } from '../../core/descent/rules.ts';
import { bestScore } from '../../play/descent/statistics.ts';
import type { DescentMatch } from '../../play/descent/match.ts';
import { describeFloor, describeScore } from '../../play/descent/narration.ts';
import type { Ending } from '../../play/session/ending.ts';
import { sentences } from '../../play/text/figures.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { ShareResult, type Sharing } from '../challenge/send.tsx';
import { DayLine } from '../daily/result.tsx';
import { showDialog } from '../dialog.tsx';
import { Art } from '../parts/art.tsx';
import { ArtButton, Button } from '../parts/buttons.tsx';
import { DAY } from './day.tsx';
import { RunDialog } from './run-dialog.tsx';

export function chooseRun({ run: { setup } }: DescentMatch): void {
  showDialog(() => <RunDialog seed={setup.daily || setup.depth === 'old' ? undefined : setup.seed} />);
}

interface Props {
  readonly match: DescentMatch;
  readonly sharing: Sharing;
  readonly ending: Ending;
}

export function DescentResult({ match, sharing, ending }: Props): VNode {
  const { id, won, score, kind } = ending.summary;
  const { floors, floor } = match.view;
  const best = bestScore(match.services.records, match.run.setup);
  const feats = totalOf(floors, 'feats');
  const review = (from?: number): void => go(address('replay', { id, floor: from, from: match.wayBack }));
  return (
    <section class="result" aria-labelledby="result">
      {!won && <Art tile="mole-lost" />}
      <h2 id="result">{won ? t('descent.wonTitle') : t('descent.lostTitle', { floor })}</h2>
      <p>
        {sentences(
          `${describeScore(score)}.`,
          kind === 'assisted'
            ? t('play.noRecord')
            : ending.newBest
              ? t('play.newBest')
              : best !== undefined && t('play.bestSoFar', { score: describeScore(best) }),
          feats > 0 && t('descent.feats', { count: feats }),
        )}
      </p>
      <div class="squares floors">
        {match.squares().map((square, index) =>
          floors[index] ? (
            <ArtButton
              key={index}
              class={square}
              label={`${t('play.review')}: ${describeFloor(floors[index], index + 1)}`}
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
        <Button icon={Dices} label={t('descent.newRun')} onClick={() => chooseRun(match)} />
      </div>
      <DayLine match={match} puzzle={DAY} />
    </section>
  );
}
