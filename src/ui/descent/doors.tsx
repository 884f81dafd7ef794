// The moment between two floors. Each door opens on its floor's place, with a corner of the puzzle that it holds.
import type { VNode } from 'preact';
import type { Door } from '../../core/descent/course.ts';
import { type Level, parseLevel } from '../../core/maze/level.ts';
import { type FloorPlace, floorPlace } from '../../play/descent/floors.ts';
import type { DescentMatch } from '../../play/descent/match.ts';
import { describeDoor, wordsOf } from '../../play/descent/narration.ts';
import { MOLE } from '../../scenes/tiles/maze.ts';
import { GARDEN } from '../../scenes/tiles/sheets.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton } from '../parts/buttons.tsx';
import { CaveSketch } from '../parts/cave-sketch.tsx';
import { Haul } from './gauges.tsx';

const VEIN = 'vein: 0,0 1,0 2,0 2,1';
const WHEEL = 'wheel: 0,2 2,4';

/** The top three rows are shown. They give nothing of the real floor away. */
const GLIMPSES: Record<FloorPlace, string> = {
  burrow: '...../.G.!./.....',
  gallery: '..!../!.L.!/G....',
  crystal: `vein: 1,0 1,1 0,1 0,2/vein: 2,2 2,3 1,3 1,4/.!..G/!..!./.....`,
  mill: 'wheel: 0,1 2,3/.G.../..!../.....',
  cave: `${VEIN}/!...G/.!.L!/.!...`,
  magma: `${VEIN}/${WHEEL}/!.G../...../.!...`,
  vault: `${WHEEL}/..G../L!..!/.....`,
  starfall: `${VEIN}/${WHEEL}/!..../...L!/.!..G`,
};

export function Doors({ match }: { match: DescentMatch }): VNode {
  const { doors, floor, floors, length } = match.view;
  const chosen = match.chosen.value;
  const side = doors.length === 1 ? 'ahead' : chosen === 0 ? 'left' : 'right';
  return (
    <section class="moment doors" aria-labelledby="doors" aria-busy={match.waiting.value}>
      <header>
        <Haul floor={floors.at(-1)!} />
        <h2 id="doors">
          {t(
            doors.length > 1
              ? 'descent.twoWays'
              : floor + 1 === length
                ? 'descent.lastWay'
                : 'descent.oneWay',
          )}
        </h2>
      </header>
      <div class="arches">
        {doors.map((door) => (
          <ArtButton
            key={door.index}
            class={door.index === chosen ? 'door chosen' : 'door'}
            label={describeDoor(door)}
            onClick={() => void match.descend(door.index)}
          >
            <Arch door={door} />
          </ArtButton>
        ))}
      </div>
      <Art tile={MOLE[({ ahead: 'w', left: 'a', right: 'd' } as const)[side]]} class={`chooser ${side}`} />
    </section>
  );
}

function Arch({ door }: { door: Door }): VNode {
  const place = floorPlace(door);
  const { name, asks } = wordsOf(door);
  return (
    <>
      <span class="arch" data-place={place}>
        <span class="finds">
          {[...door.bonuses].map((bonus) => (
            <Art key={bonus} tile={bonus} />
          ))}
        </span>
        <CaveSketch level={glimpseOf(place)} size={{ rows: 3, cols: 5 }} skin={{ ...GARDEN, place }} />
      </span>
      <b>
        <kbd>{door.index + 1}</kbd> {name}
      </b>
      <span class="asks">{asks}</span>
    </>
  );
}

function glimpseOf(place: FloorPlace): Level {
  return parseLevel(`mines: buried/${GLIMPSES[place]}/#####/B...E`.replaceAll('/', '\n'));
}
