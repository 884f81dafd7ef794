import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { address } from '../../systems/address.ts';
import { campaignLevel } from '../../play/maze/campaign-levels.ts';
import { CAMPAIGN, CHAPTERS, progressAt, starsEarned } from '../../play/maze/campaign.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Bar } from '../parts/bar.tsx';
import { Stars } from '../parts/figures.tsx';
import { Thumbnail } from '../parts/thumbnail.tsx';
import { records } from '../../systems/storage/browser.ts';

export function open(): Screen {
  return LevelMap;
}

/** Every level is open from the start. The focus waits on the first that is not finished. */
function LevelMap(): VNode {
  const next = CAMPAIGN.find((level) => progressAt(records, level).stars === 0);
  const stars = starsEarned(records);
  useLayoutEffect(() => document.querySelector<HTMLElement>('.level.next')?.focus(), []);
  return (
    <div class="page">
      <Bar title={t('app.menu.campaign')} badge={`★ ${stars} / ${CAMPAIGN.length * 3}`} />
      <main>
        {CHAPTERS.map(({ id, levels }) => (
          <section key={id}>
            <h2>{t(`campaign.chapters.${id}`)}</h2>
            <div class="level-map">
              {levels.map((level) => {
                const { best, ...award } = progressAt(records, level);
                return (
                  <a
                    key={level.id}
                    class={level === next ? 'level next' : 'level'}
                    href={address('maze', { campaign: level.id })}
                  >
                    <Thumbnail level={campaignLevel(level.id)} />
                    <h3>
                      {CAMPAIGN.indexOf(level) + 1}. {t(`campaign.levels.${level.id}.name`)}
                    </h3>
                    <small>
                      {t(best === undefined ? 'app.par' : 'app.parAndBest', { par: level.par, best })}
                    </small>
                    <Stars {...award} />
                  </a>
                );
              })}
            </div>
          </section>
        ))}
      </main>
    </div>
  );
}
