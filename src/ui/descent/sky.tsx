// The end of a run: the star hangs in the burrow, and each floor's gems make a constellation around it.
import type { VNode } from 'preact';
import { GEMS_A_FLOOR } from '../../core/descent/course.ts';
import { type DescentView, LIVES, mostGems } from '../../core/descent/rules.ts';
import { dice } from '../../core/random.ts';
import { range } from '../../core/math.ts';
import { UNIT, markupOf } from '../../scenes/tiles/sheets.ts';
import { t } from '../../systems/language.ts';

type Spot = readonly [x: number, y: number];

const STAR: Spot = [320, 172];
/** Constellations lie on an ellipse around the star, which leaves a gap below for the mole. */
const ORBIT = { across: 232, down: 118, from: 0.8 * Math.PI, through: 1.4 * Math.PI };

export function Sky({ view, seed }: { view: DescentView; seed: number }): VNode {
  const { floors, lives, gems, length } = view;
  const groups = [
    ...floors.map(({ found, bonus, hints }) => ({ sockets: GEMS_A_FLOOR + 1, lit: found + bonus - hints })),
    { sockets: LIVES, lit: lives },
  ];
  const roll = dice(seed, 0);
  const isWhole = gems === mostGems(length);
  return (
    <section class="moment sky" aria-labelledby="sky">
      <svg viewBox="0 0 640 400" aria-hidden>
        <path class="dome" d="M8 400C-10 90 130 6 320 6S650 90 632 400z" />
        <path class="roots" d="M150 36q10 18 2 34m4-16q10 2 12 12M470 30q-8 16 0 30M320 6v128" />
        {groups.map(({ sockets, lit }, index) => {
          const angle = ORBIT.from + (ORBIT.through * index) / (groups.length - 1);
          const [x, y] = [
            STAR[0] + ORBIT.across * Math.cos(angle),
            STAR[1] + 26 + ORBIT.down * Math.sin(angle),
          ];
          const tilt = roll(628) / 100;
          const spots = range(sockets).map((socket): Spot => {
            const [turn, reach] = [tilt + socket * 1.55, 20 + roll(20)];
            return [x + reach * Math.cos(turn), y + reach * Math.sin(turn)];
          });
          return (
            <g key={index} class="constellation" style={{ '--order': index }}>
              <polyline points={spots.slice(0, Math.max(lit, 0)).join(' ')} />
              {spots.map((spot, socket) =>
                socket < lit ? (
                  <Placed key={socket} tile="gem" at={spot} size={22} />
                ) : (
                  <circle key={socket} cx={spot[0]} cy={spot[1]} r={4} />
                ),
              )}
            </g>
          );
        })}
        <g class="risen">
          {[92, 70, 50].map((radius) => (
            <circle key={radius} cx={STAR[0]} cy={STAR[1]} r={radius} />
          ))}
          <Placed tile="star" at={STAR} size={96} />
        </g>
        <path class="bed" d="M8 400q60-40 170-34 142-26 284 0 110-6 170 34z" />
        <Placed tile="mole-won" at={[320, 332]} size={88} />
      </svg>
      <p id="sky">{t(isWhole ? 'descent.ending.whole' : 'descent.ending.some')}</p>
    </section>
  );
}

function Placed({ tile, at: [x, y], size }: { tile: string; at: Spot; size: number }): VNode {
  return (
    <g
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / UNIT})`}
      dangerouslySetInnerHTML={{ __html: markupOf(tile) }}
    />
  );
}
