import { Fragment, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  CAMPAIGN,
  CHAPTERS,
  type CampaignLevel,
  type Chapter,
  firstUnfinished,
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

/** One road through every chapter. All levels are open, and the mole and the focus wait on the first unfinished. */
export function CampaignMap({ records }: { records: Records }): VNode {
  const next = firstUnfinished(records);
  useLayoutEffect(() => {
    const stop = document.querySelector<HTMLElement>('.stop.next');
    stop?.focus({ preventScroll: true });
    if (next !== CAMPAIGN[0]) stop?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <div class="page journey">
      <Bar title={t('app.menu.campaign')} badge={`★ ${starsEarned(records)} / ${CAMPAIGN.length * 3}`} />
      <main>
        {CHAPTERS.map((chapter, index) => (
          <Fragment key={chapter.id}>
            {chapter.act !== CHAPTERS[index - 1]?.act && <h2>{t(`campaign.acts.${chapter.act}`)}</h2>}
            <ChapterRoad chapter={chapter} records={records} next={next} />
          </Fragment>
        ))}
      </main>
    </div>
  );
}

interface Props {
  readonly records: Records;
  readonly next: CampaignLevel | undefined;
}

function ChapterRoad({ chapter, records, next }: Props & { chapter: Chapter }): VNode {
  const { id, place, levels } = chapter;
  const isFinished = !firstUnfinished(records, levels);
  return (
    <section class={isFinished ? 'chapter finished' : 'chapter'} data-place={place}>
      <Vignette place={place} />
      <header>
        <small>{t('campaign.chapter', { number: CHAPTERS.indexOf(chapter) + 1 })}</small>
        <h3>{t(`campaign.chapters.${id}`)}</h3>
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
          {CAMPAIGN.indexOf(level) + 1}
        </span>
        <b>{t(`campaign.levels.${id}.name`)}</b>
        <Stars {...award} />
        <small>{t(best === undefined ? `app.${figure}` : `app.${figure}AndBest`, { par, best })}</small>
      </a>
    </li>
  );
}
