import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Finisher, Result } from '../../core/challenge/challenge.ts';
import type { MinesSetup } from '../../core/minesweeper/setup.ts';
import { curveOf, lastLead, clearedShareAt, shareCleared } from '../../play/challenge/mines.ts';
import { nameOf } from '../../play/challenge/words.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { seconds, wholePercent } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import { headline } from '../daily/puzzle.ts';
import { DAY } from '../minesweeper/day.tsx';
import { Art, MinesSketch } from '../parts/art.tsx';
import type { ChallengeParts, PartingProps } from './parts.ts';
import { Key, Name } from './rivals.tsx';

export const CHALLENGE: ChallengeParts<MinesSetup> = {
  Picture: () => <MinesSketch rows={['-F1001F--', '--20012--', '-F10001--']} />,
  goal: ({ mines }) => t('challenge.goal.mines', { count: mines }),
  rules: () => [
    { taughtBy: ['mines'], tile: 'mole-front', text: 'help.cards.reveal.text' },
    { taughtBy: ['mines'], tile: 'flag', text: 'help.cards.flag.text' },
  ],
  headline: ({ own }) => headline(DAY, own.summary),
  Parting,
};

const PLOT = { width: 300, height: 90 };

function Parting({ mine, theirs }: PartingProps<MinesSetup>): VNode {
  const end = Math.max(mine.result.time ?? 0, theirs.result.time ?? 0, 1);
  const place = ({ time, share }: { time: number; share: number }): number[] => [
    (PLOT.width * time) / end,
    PLOT.height * (1 - share),
  ];
  const line = (result: Result, side: string): VNode => {
    const corners = curveOf(result).map(place);
    const [x, y] = corners.at(-1)!;
    return (
      <g class={side}>
        <polyline points={corners.join(' ')} />
        <path
          d={result.won ? `M${x} ${y}h0` : `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`}
          class={result.won ? 'end' : 'lost'}
        />
      </g>
    );
  };
  const lead = lastLead(mine.result, theirs.result);
  const words = { name: nameOf(theirs), time: seconds(lead?.time ?? 0, 1) };
  const when = lead && lead.time < end / 20 ? 'FromStart' : 'From';
  return (
    <figure class="parting">
      <svg class="paces" viewBox={`-6 -6 ${PLOT.width + 12} ${PLOT.height + 12}`} aria-hidden>
        <path class="grid" d={`M0 0h${PLOT.width}M0 ${PLOT.height}h${PLOT.width}`} />
        {lead && when === 'From' && (
          <path class="fork" d={`M${place({ ...lead, share: 1 })}v${PLOT.height}`} />
        )}
        {line(theirs.result, 'theirs')}
        {line(mine.result, 'mine')}
      </svg>
      <figcaption>
        <Key theirs={theirs} />
        {lead
          ? t(`challenge.parted.${lead.isOurs ? 'youLed' : 'theyLed'}${when}`, words)
          : t('challenge.parted.deadHeat')}
      </figcaption>
    </figure>
  );
}

/** More would crowd the panel. A phone shows the first alone. */
const MAX_LANES = 4;
const FRAME_MS = 200;

/** The friends' progress beside the player's, by the game's clock. */
export function Lanes({ match, rivals }: { match: MinesMatch; rivals: readonly Finisher[] }): VNode {
  const frames = useSignal(0);
  const running = match.started && !match.halted.value;
  useEffect(() => {
    const timer = running ? setInterval(() => frames.value++, FRAME_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  void frames.value;
  const now = match.run.stopwatch.elapsed;
  const { revealed, faces, status } = match.view;
  const begun = revealed > 0;
  const own = useMemo(() => shareCleared(match.run.setup, faces), [revealed, match.run]);
  return (
    <div class="lanes" data-testid="race">
      <Lane share={own} ending={status === 'playing' ? undefined : status} />
      {rivals.slice(0, MAX_LANES).map((rival) => (
        <Lane
          key={rival.player}
          rival={rival}
          share={begun ? clearedShareAt(rival.result, now) : 0}
          ending={begun && now >= (rival.result.time ?? 0) ? (rival.result.won ? 'won' : 'lost') : undefined}
        />
      ))}
    </div>
  );
}

function Lane({ rival, share, ending }: { rival?: Finisher; share: number; ending?: 'won' | 'lost' }): VNode {
  return (
    <div class={rival ? 'lane theirs' : 'lane mine'} style={{ '--share': share }}>
      <span>{rival ? <Name of={rival} /> : t('challenge.you')}</span>
      <div
        role="progressbar"
        aria-label={rival ? nameOf(rival) : t('challenge.you')}
        aria-valuenow={Math.round(100 * share)}
      >
        <Art tile={`mole-${ending ?? 'side'}`} />
      </div>
      <small>{rival && ending === 'won' ? seconds(rival.result.time ?? 0, 1) : wholePercent(share)}</small>
    </div>
  );
}
