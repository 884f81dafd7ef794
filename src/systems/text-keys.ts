// The keys of the English texts as a type, so that a misspelt or missing one does not compile.
interface Texts {
  app: typeof import('../../assets/translations/en/app.json', { with: { type: 'json' } });
  campaign: typeof import('../../assets/translations/en/campaign.json', { with: { type: 'json' } });
  cave: typeof import('../../assets/translations/en/cave.json', { with: { type: 'json' } });
  challenge: typeof import('../../assets/translations/en/challenge.json', { with: { type: 'json' } });
  coach: typeof import('../../assets/translations/en/coach.json', { with: { type: 'json' } });
  daily: typeof import('../../assets/translations/en/daily.json', { with: { type: 'json' } });
  descent: typeof import('../../assets/translations/en/descent.json', { with: { type: 'json' } });
  editor: typeof import('../../assets/translations/en/editor.json', { with: { type: 'json' } });
  'file-problems': typeof import('../../assets/translations/en/file-problems.json', {
    with: { type: 'json' },
  });
  help: typeof import('../../assets/translations/en/help.json', { with: { type: 'json' } });
  maze: typeof import('../../assets/translations/en/maze.json', { with: { type: 'json' } });
  play: typeof import('../../assets/translations/en/play.json', { with: { type: 'json' } });
  practice: typeof import('../../assets/translations/en/practice.json', { with: { type: 'json' } });
  problems: typeof import('../../assets/translations/en/problems.json', { with: { type: 'json' } });
  replay: typeof import('../../assets/translations/en/replay.json', { with: { type: 'json' } });
  settings: typeof import('../../assets/translations/en/settings.json', { with: { type: 'json' } });
  share: typeof import('../../assets/translations/en/share.json', { with: { type: 'json' } });
  stats: typeof import('../../assets/translations/en/stats.json', { with: { type: 'json' } });
  terminal: typeof import('../../assets/translations/en/terminal.json', { with: { type: 'json' } });
}

/** i18next picks these forms by `count` and `context`. */
type WithoutForm<Key> = Key extends `${infer Stem}_${'zero' | 'one' | 'other' | 'touch'}` ? Stem : Key;

type Paths<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string
    ? WithoutForm<Name>
    : `${Name}.${Paths<Tree[Name]>}`;
}[keyof Tree & string];

/** NodeNext resolution puts a JSON file's content under `default`, and a bundler does not. */
export type TextKey = Paths<{
  [File in keyof Texts]: Texts[File] extends { default: infer Content } ? Content : Texts[File];
}>;

/** The names one level below `Stem`: `KeysUnder<'app.titles'>` has `expert`. */
export type KeysUnder<Stem extends string, Key = TextKey> = Key extends `${Stem}.${infer Rest}`
  ? Rest extends `${infer Name}.${string}`
    ? Name
    : Rest
  : never;
