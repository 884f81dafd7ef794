import { Problem } from '../problem.ts';

// Browsers and Node both have it, but the core is compiled without the types of either.
declare const TextDecoder: new (
  encoding: 'utf-8',
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** A text file's content. Other encodings are refused, not guessed: a wrong guess garbles a name. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 without a byte order mark is valid UTF-8, but full of NULs.
    if (!text.includes('\0')) return text;
  } catch {
    // Reported below.
  }
  const lines = decodeLoosely(bytes).split(/\r\n?|\n/);
  const line = lines.findIndex((text) => text.includes('\0') || text.includes('\ufffd')) + 1;
  throw new Problem('notText', { line });
}

/** For a format of which only the ASCII is read. Faulty bytes become U+FFFD. */
export function decodeLoosely(bytes: Uint8Array): string {
  return new TextDecoder('utf-8', { fatal: false }).decode(bytes);
}
