// Everything that Mazesweeper stores or exports is JSON of the form { format, version, data }.
import * as v from 'valibot';
import { Problem, excerpt } from '../problem.ts';

export interface Format<Data> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Data>;
}

export interface Envelope {
  readonly format: string;
  readonly version: number;
  readonly data: unknown;
}

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const EnvelopeSchema = v.object({ format: v.string(), version: Count, data: v.unknown() });

export function defineFormat<Data>(
  name: string,
  version: number,
  schema: v.GenericSchema<unknown, Data>,
): Format<Data> {
  return { name: `mazesweeper/${name}`, version, schema };
}

export function seal<Data>({ name, version }: Format<Data>, data: Data): Envelope {
  return { format: name, version, data };
}

export function unseal<Data>(format: Format<Data>, value: unknown): Data {
  const { format: name, version, data } = check(EnvelopeSchema, value);
  if (name !== format.name) throw new Problem('brokenFile', { where: 'format' });
  if (version > format.version) throw new Problem('newerFile', { version });
  return check(format.schema, data);
}

export function isNewer(error: unknown): boolean {
  return error instanceof Problem && error.code === 'newerFile';
}

export function writeJson<Data>(format: Format<Data>, data: Data): string {
  return JSON.stringify(seal(format, data));
}

export function parseJson<Data>(format: Format<Data>, text: string): Data {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Problem('brokenJson');
  }
  return unseal(format, value);
}

/** Whether a text claims to be of the format. It holds for one that is cut short, too. */
export function claims(format: Format<unknown>, text: string): boolean {
  return text.trimStart().startsWith('{') && /"format"\s*:\s*"([^"]*)"/.exec(text)?.[1] === format.name;
}

function check<Data>(schema: v.GenericSchema<unknown, Data>, value: unknown): Data {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Problem('brokenFile', { where: excerpt(v.getDotPath(result.issues[0]) ?? 'data') });
}
