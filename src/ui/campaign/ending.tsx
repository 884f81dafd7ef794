import { signal } from '@preact/signals';
import { ArrowDown, ArrowRight, Map } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  type Chapter,
  chapterNumber,
  chaptersOn,
  levelsOn,
  progressAt,
  starsEarned,
} from '../../play/campaign/campaign.ts';
import { afterEnding, isFinale, mapOf } from '../../play/campaign/onward.ts';
import { t } from '../../systems/language.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { showPlace } from '../look.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { Stars } from '../parts/figures.tsx';
import { Vignette } from '../parts/thumbnail.tsx';

/** The end of a chapter, in its place. Once the main path is won it is the campaign's end too. */
export function ChapterEnding({ chapter, stores }: { chapter: Chapter; stores: Stores }): VNode {
  const { records } = stores;
  const next = afterEnding(stores, chapter);
  const finale = isFinale(stores, chapter);
  const goesOn = next.kind === 'nextLevel';
  const leadsDown = chapter.track === 'caves';
  const number = chapterNumber(chapter);
  const levels = finale ? levelsOn('main') : chapter.levels;
  const [stars, most] = [starsEarned(records, levels), levels.length * 3];
  useLayoutEffect(() => showPlace(signal(chapter)), []);
  useLayoutEffect(() => document.querySelector<HTMLElement>('.ending .primary')?.focus(), []);
  return (
    <div class="page">
      <Bar title={t(`campaign.chapters.${chapter.id}`)} back={mapOf(chapter)} />
      <main class="ending card">
        <Art tile="mole-won" />
        <h2>
          {finale
            ? t('campaign.finale.title')
            : chapter.track === 'side'
              ? t('campaign.sidePathEnded', { letter: number })
              : t('campaign.chapterEnded', { number })}
        </h2>
        <p>{t(`campaign.endings.${chapter.id}`)}</p>
        <ol class={finale ? 'places' : undefined}>
          {finale
            ? chaptersOn('main').map(({ id, place }, order) => (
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
        {finale && <p>{t('campaign.finale.text')}</p>}
        <b>
          {t('campaign.starsOf', { stars, most })} {finale && stars === most && t('campaign.finale.perfect')}
        </b>
        <div class="row">
          {goesOn && (
            <Button icon={ArrowRight} label={t('play.maze.nextLevel')} href={next.address} primary />
          )}
          {leadsDown && (
            <Button icon={ArrowDown} label={t('app.scopes.descent')} href="#/descent" primary={!goesOn} />
          )}
          <Button
            icon={Map}
            label={t('play.maze.toMap')}
            href={mapOf(chapter)}
            primary={!goesOn && !leadsDown}
          />
        </div>
      </main>
    </div>
  );
}
