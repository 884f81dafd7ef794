import { t, tOr } from '../systems/language.ts';
import type { Label } from '../systems/storage/label.ts';
import { day } from './figures.ts';

export function titleOf({ kind, name }: Label): string {
  if (kind === 'campaign') return tOr(`campaign.levels.${name}.name`, 'app.titles.maze');
  if (kind === 'dailyMaze' || kind === 'dailyMines')
    return t(`app.titles.${kind}`, { date: name ? day(name) : '' });
  return (kind === 'maze' && name) || t(`app.titles.${kind}`, { name });
}
