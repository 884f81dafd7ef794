// Everything that Mazesweeper stores or exports is JSON of the form { format, version, data }.
import * as v from 'valibot';
import { Problem, excerpt } from '../problem.ts';

/** Turns the data of one version into that of the next. It checks what it reads, with `check`. */
export type Migration = (data: unknown) => unknown;

export interface Format<Data> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Data>;
  /** The first leads from version 1 to version 2, and so on. */
  readonly migrations: readonly Migration[];
}

export const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const EnvelopeSchema = v.object({ format: v.string(), version: WholeNumber, data: v.unknown() });
export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

export function defineFormat<Data>(
  name: string,
  schema: v.GenericSchema<unknown, Data>,
  migrations: readonly Migration[] = [],
): Format<Data> {
  return { name: `mazesweeper/${name}`, schema, migrations };
}

export function encode<Data>({ name, migrations }: Format<Data>, data: Data): Envelope {
  return { format: name, version: migrations.length + 1, data };
}

export function decode<Data>({ name, schema, migrations }: Format<Data>, value: unknown): Data {
  const { format, version, data } = check(EnvelopeSchema, value);
  if (format !== name) throw new Problem('brokenFile', { where: 'format' });
  if (version < 1) throw new Problem('brokenFile', { where: 'version' });
  if (version > migrations.length + 1) throw new Problem('newerFile', { version });
  return check(
    schema,
    migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data),
  );
}

/** Lists of names only grow, so a name that is not in one, such as a rules id or a language, is a later release's. */
export function check<Data>(schema: v.GenericSchema<unknown, Data>, value: unknown): Data {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const unknown = result.issues.find(({ type, input }) => type === 'picklist' && typeof input === 'string');
  if (unknown) throw new Problem('newerName', { name: excerpt(String(unknown.input)) });
  throw new Problem('brokenFile', { where: excerpt(v.getDotPath(result.issues[0]) ?? 'data') });
}

export function isNewer(error: unknown): boolean {
  return error instanceof Problem && (error.code === 'newerFile' || error.code === 'newerName');
}

export function writeJson<Data>(format: Format<Data>, data: Data): string {
  return JSON.stringify(encode(format, data));
}

export function parseJson<Data>(format: Format<Data>, text: string): Data {
  return decode(format, parseEnvelope(text));
}

export function parseEnvelope(text: string): Envelope {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Problem('brokenJson');
  }
  return check(EnvelopeSchema, value);
}

/** Whether a text claims to be one of our files, whatever the order of its keys. It holds for one that is cut short, too. */
export function isOurs(text: string): boolean {
  return /^\s*\{/.test(text) && /"format"\s*:\s*"mazesweeper\\?\//.test(text);
}
