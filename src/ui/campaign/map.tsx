import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  type CampaignLevel,
  type Chapter,
  chapterNumber,
  chaptersOn,
  firstUnfinished,
  levelNumber,
  levelsOn,
  progressAt,
  starsEarned,
} from '../../play/campaign/campaign.ts';
import { campaignLevel } from '../../play/campaign/levels.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Records } from '../../systems/storage/records.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Stars } from '../parts/figures.tsx';
import { Vignette } from '../parts/thumbnail.tsx';

/** One road through a track's chapters. All levels are open, and the mole and the focus wait on the first unfinished. */
export function CampaignMap({ records, track }: { records: Records; track: 'main' | 'caves' }): VNode {
  const levels = track === 'main' ? levelsOn('main', 'side') : levelsOn(track);
  const next = firstUnfinished(records, levels);
  useLayoutEffect(() => {
    const stop = document.querySelector<HTMLElement>('.stop.next');
    stop?.focus({ preventScroll: true });
    if (next !== levels[0]) stop?.scrollIntoView({ block: 'center' });
  }, []);
  const roadOf = (chapter: Chapter): VNode => (
    <ChapterRoad key={chapter.id} chapter={chapter} records={records} next={next} />
  );
  return (
    <div class="page journey">
      <Bar
        title={t(track === 'main' ? 'app.menu.campaign' : 'campaign.lessons')}
        badge={`★ ${starsEarned(records, levels)} / ${levels.length * 3}`}
      />
      <main>
        <div class="road">{chaptersOn(track).map(roadOf)}</div>
        {track === 'main' && (
          <div class="side-paths">
            <h2>{t('campaign.sidePaths')}</h2>
            {chaptersOn('side').map(roadOf)}
          </div>
        )}
      </main>
    </div>
  );
}

interface Props {
  readonly records: Records;
  readonly next: CampaignLevel | undefined;
}

function ChapterRoad({ chapter, records, next }: Props & { chapter: Chapter }): VNode {
  const { id, track, place, levels } = chapter;
  const number = chapterNumber(chapter);
  const Title = track === 'side' ? 'h3' : 'h2';
  const isFinished = !firstUnfinished(records, levels);
  return (
    <section class={isFinished ? 'chapter finished' : 'chapter'} data-place={place}>
      <Vignette place={place} />
      <header>
        <small>
          {track === 'side' ? t('campaign.sidePath', { letter: number }) : t('campaign.chapter', { number })}
        </small>
        <Title>{t(`campaign.chapters.${id}`)}</Title>
        {isFinished && <a href={address('campaign', { ending: id })}>{t('campaign.seeEnding')}</a>}
        <span class="badge">
          ★ {starsEarned(records, levels)} / {levels.length * 3}
        </span>
      </header>
      <ol>
        {levels.map((level) => (
          <Stop key={level.id} level={level} records={records} next={next} />
        ))}
      </ol>
    </section>
  );
}

function Stop({ level, records, next }: Props & { level: CampaignLevel }): VNode {
  const { id, par } = level;
  const { best, ...award } = progressAt(records, level);
  const figure = campaignLevel(id).rules.unseen ? 'target' : 'par';
  return (
    <li class={award.stars > 0 ? 'won' : undefined}>
      <a class={level === next ? 'stop next' : 'stop'} href={address('maze', { campaign: id })}>
        <span class="stone">
          {level === next && <Art tile="mole-front" />}
          {levelNumber(level)}
        </span>
        <b>{t(`campaign.levels.${id}.name`)}</b>
        <Stars {...award} />
        {par !== undefined && (
          <small>{t(best === undefined ? `app.${figure}` : `app.${figure}AndBest`, { par, best })}</small>
        )}
      </a>
    </li>
  );
}
