// All the ways into a mode, behind its card.
import type { VNode } from 'preact';
import { DEPTHS } from '../../core/descent/course.ts';
import type { Mode } from '../../core/rules.ts';
import { levelsOn, starsEarned } from '../../play/campaign/campaign.ts';
import { descentAddress } from '../../play/descent/entry.ts';
import { countTile } from '../../scenes/tiles/maze.ts';
import type { Tile } from '../../scenes/tiles/sheets.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { change, records, settings } from '../../systems/storage/browser.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { RunDialog } from '../descent/run-dialog.tsx';
import { Dialog, showDialog } from '../dialog.tsx';
import { RandomMazeDialog } from '../maze/random-dialog.tsx';
import { LevelButtons } from '../minesweeper/levels.tsx';
import { Art } from '../parts/art.tsx';
import { Button } from '../parts/buttons.tsx';
import { Switch } from '../parts/fields.tsx';

export const WAYS: Record<Mode, () => VNode> = { maze: MazeWays, mines: MinesWays, descent: DescentWays };

const DEPTH_TILES = { gentle: 'stairs', deep: 'gem', oath: 'life' };

function MazeWays(): VNode {
  const stars = starsEarned(records, levelsOn('main', 'side'));
  return (
    <Dialog title={t('app.scopes.maze')}>
      <div class="ways">
        <Way name="levels" tile="medal" href="#/campaign" stars={stars} first />
        <Way
          name="pocket"
          tile="T"
          href={address('maze', { pocket: settings.value.randomMaze.difficulty })}
        />
        <Way name="classic" tile="exit" href="#/maze" />
        <Way name="big" tile="wall" onClick={() => showDialog(() => <RandomMazeDialog />)} />
        <Way name="own" tile="R" href="#/levels" />
      </div>
    </Dialog>
  );
}

function MinesWays(): VNode {
  return (
    <Dialog title={t('app.scopes.mines')}>
      <LevelButtons />
      <Switch
        label={t('play.mines.noGuess')}
        note={t('play.mines.grades.any.note')}
        on={settings.value.noGuess}
        onChange={(noGuess) => change({ noGuess })}
      />
      <div class="ways">
        <Way name="practice" tile="floor turf is-safe" href="#/practice" />
        <Way name="analysis" tile={`floor ${countTile(3, 'floor')}`} href="#/analyse" />
        <Way name="watch" tile="mole-front" href="#/replay?bot&level=expert" />
      </div>
    </Dialog>
  );
}

function DescentWays(): VNode {
  const stars = starsEarned(records, levelsOn('caves'));
  return (
    <Dialog title={t('app.scopes.descent')}>
      <div class="ways">
        <Way
          name="lessons"
          tile="lantern"
          href={address('campaign', { track: 'caves' })}
          stars={stars}
          first
        />
        {DEPTHS.map((depth) => (
          <Button key={depth} label={t(`app.depths.${depth}`)} onClick={() => go(descentAddress(depth))}>
            <Art tile={DEPTH_TILES[depth]} />
            <small>{t(`descent.depths.${depth}`)}</small>
          </Button>
        ))}
        <Way name="seed" tile="leaf" onClick={() => showDialog(() => <RunDialog />)} />
      </div>
    </Dialog>
  );
}

interface WayProps {
  readonly name: KeysUnder<'play.ways'>;
  readonly tile: Tile;
  readonly stars?: number;
  readonly first?: boolean;
  readonly href?: string;
  readonly onClick?: () => void;
}

function Way({ name, tile, stars = 0, ...button }: WayProps): VNode {
  return (
    <Button label={t(`play.ways.${name}.title`)} {...button}>
      <Art tile={tile} />
      <small>{t(`play.ways.${name}.text`)}</small>
      {stars > 0 && <b>★ {stars}</b>}
    </Button>
  );
}
