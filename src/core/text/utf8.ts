import { Problem } from '../problem.ts';

// Browsers and Node both have it, but the core is compiled without the types of either.
declare const TextDecoder: new (
  encoding: 'utf-8',
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Other encodings are refused, since a wrong guess garbles a name. A format whose names go unread needs no `fatal`. */
export function decodeText(bytes: Uint8Array, options = { fatal: true }): string {
  try {
    return new TextDecoder('utf-8', options).decode(bytes);
  } catch {
    throw new Problem('notText');
  }
}
