// What shapes the next board: its level, and whether it may need a guess.
import type { VNode } from 'preact';
import { GRADES } from '../../core/grade.ts';
import type { MinesMatch } from '../../play/minesweeper/match.ts';
import { t } from '../../systems/language.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Choice, Switch } from '../parts/fields.tsx';
import { LevelButtons } from './levels.tsx';

export function showLevels(match: MinesMatch): void {
  showDialog(() => (
    <Dialog title={t('app.level')}>
      <LevelButtons current={match.run.setup} />
      <NoGuess match={match} />
    </Dialog>
  ));
}

export function NoGuess({ match }: { match: MinesMatch }): VNode {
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
