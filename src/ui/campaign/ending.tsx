import { signal } from '@preact/signals';
import { ArrowDown, ArrowRight, Map } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  CAMPAIGN,
  CHAPTERS,
  type Chapter,
  firstUnfinished,
  progressAt,
  starsEarned,
} from '../../play/campaign/campaign.ts';
import { afterEnding } from '../../play/campaign/onward.ts';
import { t } from '../../systems/language.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { showPlace } from '../look.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { Stars } from '../parts/figures.tsx';
import { Vignette } from '../parts/thumbnail.tsx';

/** The end of a chapter, in its place. Once every level is won it is the campaign's end too. */
export function ChapterEnding({ chapter, stores }: { chapter: Chapter; stores: Stores }): VNode {
  const { records } = stores;
  const next = afterEnding(stores, chapter);
  const isFinale = !firstUnfinished(records);
  const leadsDown = chapter.id === 'buried-mines';
  const levels = isFinale ? CAMPAIGN : chapter.levels;
  const [stars, most] = [starsEarned(records, levels), levels.length * 3];
  useLayoutEffect(() => showPlace(signal(chapter)), []);
  useLayoutEffect(() => document.querySelector<HTMLElement>('.ending .primary')?.focus(), []);
  return (
    <div class="page">
      <Bar title={t(`campaign.chapters.${chapter.id}`)} back="#/campaign" />
      <main class="ending card">
        <Art tile="mole-won" />
        <h2>
          {isFinale
            ? t('campaign.finale.title')
            : t('campaign.chapterEnded', { number: CHAPTERS.indexOf(chapter) + 1 })}
        </h2>
        <p>{t(`campaign.endings.${chapter.id}`)}</p>
        <ol class={isFinale ? 'places' : undefined}>
          {isFinale
            ? CHAPTERS.map(({ id, place }, order) => (
                <li key={id} style={{ '--order': order }}>
                  <Vignette place={place} />
                </li>
              ))
            : levels.map((level, order) => (
                <li key={level.id} style={{ '--order': order }}>
                  {t(`campaign.levels.${level.id}.name`)} <Stars {...progressAt(records, level)} />
                </li>
              ))}
        </ol>
        {isFinale && <p>{t('campaign.finale.text')}</p>}
        <b>
          {t('campaign.starsOf', { stars, most })}{' '}
          {isFinale && stars === most && t('campaign.finale.perfect')}
        </b>
        <div class="row">
          {leadsDown && <Button icon={ArrowDown} label={t('app.scopes.descent')} href="#/descent" primary />}
          {!isFinale && (
            <Button
              icon={ArrowRight}
              label={t('play.maze.nextLevel')}
              href={next.address}
              primary={!leadsDown}
            />
          )}
          <Button
            icon={Map}
            label={t('play.maze.toMap')}
            href="#/campaign"
            primary={isFinale && !leadsDown}
          />
        </div>
      </main>
    </div>
  );
}
