// What shapes the next board: its level, and whether it may need a guess.
import { Grid3x3 } from 'lucide-preact';
import type { VNode } from 'preact';
import { GRADES } from '../../core/grade.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { seconds } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import { records } from '../../systems/storage/browser.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { Choice, Switch } from '../parts/fields.tsx';
import { LevelButtons } from './levels.tsx';

/** Says which level this is, with the time to beat, and leads to the others. */
export function LevelButton({ match }: { match: MinesMatch }): VNode {
  const { setup } = match;
  const best = records.get(RECORD.field(setup, setup));
  const notes = [
    best !== undefined && t('app.best', { score: seconds(best) }),
    t(setup.noGuess ? 'play.mines.noGuess' : 'play.mines.mayGuess'),
  ];
  const choose = (): VNode => (
    <Dialog title={t('app.level')}>
      <LevelButtons current={match.run.setup} />
      <NoGuess match={match} />
    </Dialog>
  );
  return (
    <Button icon={Grid3x3} label={t('play.mines.changeLevel')} onClick={() => showDialog(choose)}>
      <small>{notes.filter(Boolean).join(' · ')}</small>
    </Button>
  );
}

function NoGuess({ match }: { match: MinesMatch }): VNode {
  const { noGuess = false, grade = 'any' } = match.setup;
  return (
    <div class="no-guess">
      <Switch
        label={t('play.mines.noGuess')}
        note={t(`play.mines.grades.${grade}.note`)}
        on={noGuess}
        onChange={(on) => match.setGuessing({ noGuess: on })}
      />
      {noGuess && (
        <Choice
          label={t('app.random.difficulty')}
          unlabelled
          options={[
            ['any', t('play.mines.grades.any.name')],
            ...GRADES.map((one) => [one, t(`app.random.${one}`)] as const),
          ]}
          value={grade}
          onChange={(chosen) =>
            chosen !== grade &&
            match.setGuessing({ noGuess, noGuessGrade: chosen === 'any' ? undefined : chosen })
          }
        />
      )}
    </div>
  );
}
