import type { Label } from '../../core/formats/label.ts';
import { t, tOr } from '../../systems/language.ts';
import { day } from './figures.ts';

export function titleOf({ kind, name, grade = 'normal' }: Label): string {
  switch (kind) {
    case 'campaign':
      return tOr(`campaign.levels.${name}.name`, 'app.titles.maze');
    case 'dailyMaze':
    case 'dailyMines':
      return t(`app.titles.${kind}`, { date: name ? day(name) : '' });
    case 'dayMaze':
    case 'dayMines':
    case 'dayDescent':
      return [t(`app.titles.${kind}`), name && day(name, { day: 'numeric', month: 'short' })]
        .filter(Boolean)
        .join(', ');
    case 'pocket':
      return t(`play.pocket.titles.${grade}`);
    case 'random':
      return `${t(`app.random.${grade}`)} ${name}`;
    case 'descent':
      return [t('app.titles.descent'), name && tOr(`app.depths.${name}`, 'app.depths.old')]
        .filter(Boolean)
        .join(', ');
    case 'maze':
    case 'file':
      return name || t(`app.titles.${kind}`);
    default:
      return t(`app.titles.${kind}`, { name });
  }
}
