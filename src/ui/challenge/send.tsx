// Sending a result: the button, and the dialog that it opens.
import { signal } from '@preact/signals';
import { Check, Copy, Send, Share2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_PLAYERS, MAX_PLAYER_NAME } from '../../core/challenge/challenge.ts';
import type { Group, Own } from '../../play/challenge/group.ts';
import type { Race } from '../../play/challenge/race.ts';
import { dareOf } from '../../play/challenge/words.ts';
import { dayOf, streakOf } from '../../play/daily/days.ts';
import { dayLines, resultLines } from '../../play/daily/share.ts';
import { titleOf } from '../../play/text/titles.ts';
import { linkTo } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { change, settings, stores } from '../../systems/storage/browser.ts';
import { Dialog, showDialog } from '../dialog.tsx';
import { Button } from '../parts/buttons.tsx';
import { MAX_CHAT_MESSAGE, type Offer, Offers, hasShareSheet, passOn, share } from '../parts/share.tsx';
import type { ChallengeParts } from './parts.ts';
import { FinishCard } from './rivals.tsx';

interface Letter {
  readonly lines: string;
  readonly link: string;
}

function letterOf(group: Group, parts: ChallengeParts, own: Own): Letter {
  group.enter(own);
  const day = dayOf(group.label);
  const attempt = day && stores.attempts.at(day);
  const score = parts.headline(own);
  const result =
    day && attempt
      ? dayLines(day.date, [{ title: t(`app.scopes.${day.mode}`), score, attempt }], streakOf(stores, clock))
      : resultLines(titleOf(group.label), score, own.own);
  const lines = [...result, dareOf({ ...own, finisher: group.own!.finisher }, group.friends)].join('\n');
  const room = MAX_CHAT_MESSAGE - `${lines}\n${linkTo('#')}`.length;
  return { lines, link: linkTo(group.link(room)) };
}

/** Once the player has a name, the press that opens the dialog also sends. `more` is what else there is to share. */
export function sendChallenge(group: Group, parts: ChallengeParts, own: Own, more?: Offer): void {
  const letter = signal(letterOf(group, parts, own));
  const copied = signal<Letter | undefined>(undefined);
  const named = Boolean(group.own!.finisher.name);
  const send = async (): Promise<boolean> => {
    const sent = letter.value;
    copied.value = (await passOn(`${sent.lines}\n${sent.link}`)) ? sent : undefined;
    return copied.value !== undefined || hasShareSheet();
  };
  const rename = (playerName: string): void => {
    change({ playerName });
    letter.value = letterOf(group, parts, own);
  };
  if (named) void send();

  showDialog(function SendDialog(): VNode {
    const { lines, link } = letter.value;
    const field = useRef<HTMLInputElement>(null);
    const isCopied = copied.value === letter.value;
    const submit = (event: Event): void => {
      event.preventDefault();
      void send().then((done) => done || field.current?.select());
    };
    return (
      <Dialog title={t(group.friends.length > 0 ? 'challenge.sendBack' : 'challenge.send')}>
        <form onSubmit={submit}>
          <label class="field">
            {t('challenge.name')}
            <input
              data-testid="challenge-name"
              data-first={!named || undefined}
              dir="auto"
              autocomplete="nickname"
              enterkeyhint="send"
              maxLength={MAX_PLAYER_NAME}
              placeholder={t('challenge.nameHint')}
              value={settings.value.playerName}
              onInput={({ currentTarget }) => rename(currentTarget.value)}
            />
          </label>
          <div class="bubble">
            <p data-testid="challenge-text">{lines}</p>
            <input
              ref={field}
              data-testid="challenge-link"
              aria-label={t('challenge.link')}
              readOnly
              value={link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </div>
          {link.length > MAX_CHAT_MESSAGE && <p class="guide warning">{t('challenge.tooLong')}</p>}
          {group.friends.length >= MAX_PLAYERS && (
            <p class="note">{t('challenge.full', { count: MAX_PLAYERS - 1 })}</p>
          )}
          <Button
            icon={isCopied ? Check : hasShareSheet() ? Send : Copy}
            label={t(isCopied ? 'challenge.copied' : hasShareSheet() ? 'challenge.sendNow' : 'share.copy')}
            primary
            first={named}
          />
        </form>
        {more && (
          <details class="more-shares">
            <summary>{t('challenge.more')}</summary>
            <Offers offer={more} />
          </details>
        )}
      </Dialog>
    );
  });
}

export function SendButton({
  back,
  primary,
  first,
  onClick,
}: {
  back: boolean;
  primary?: boolean;
  first?: boolean;
  onClick: () => void;
}): VNode {
  const label = t(back ? 'challenge.sendBack' : 'share.title');
  return (
    <Button icon={back ? Send : Share2} label={label} testId="challenge" {...{ primary, first, onClick }} />
  );
}

/** What a game's screen needs to be shared. */
export interface Sharing {
  readonly race: Race;
  readonly parts: ChallengeParts;
  /** Beside the puzzle and the replay. */
  more?(): Offer;
}

async function shareGame({ race, parts, more }: Sharing): Promise<void> {
  const { group, match } = race;
  const own = await race.result();
  const rest = { recording: match.ending.value?.recording, ...more?.() };
  if (own) sendChallenge(group, parts, own, rest.recording && rest);
  else await share({ board: group.address, ...rest });
}

/** Share, behind More. A result has its own. */
export function ShareTool(sharing: Sharing): VNode | null {
  if (sharing.race.match.ending.value) return null;
  return <Button icon={Share2} label={t('share.title')} onClick={() => void shareGame(sharing)} />;
}

/** Share, in a result. Where friends have played, it is on the card over the board, and this brings that back. */
export function ShareResult({ primary, ...sharing }: Sharing & { primary?: boolean }): VNode | null {
  const { finish, dismissed } = sharing.race;
  if (!finish.value)
    return <SendButton back={false} primary={primary} onClick={() => void shareGame(sharing)} />;
  if (!dismissed.value) return null;
  return (
    <Button
      icon={Trophy}
      label={t('challenge.results')}
      primary={primary}
      onClick={() => (dismissed.value = false)}
    />
  );
}

/** The end of a game that friends have played. */
export function Finish(sharing: Sharing): VNode | null {
  const { race, parts } = sharing;
  if (!race.finish.value || race.dismissed.value || race.rivals.length === 0) return null;
  return (
    <FinishCard race={race} parts={parts}>
      <SendButton back primary onClick={() => void shareGame(sharing)} />
    </FinishCard>
  );
}
