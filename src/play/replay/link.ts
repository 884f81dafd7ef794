// A replay inside a link: its JSON, deflated, in base64url.
import { base64urlnopad } from '@scure/base';
import { parseJson, writeJson } from '../../core/formats/envelope.ts';
import { REPLAY, type Recording } from '../../core/formats/recording.ts';
import { Problem } from '../../core/problem.ts';
import { address } from '../../systems/address.ts';

/** Bounds what a link can inflate to. */
const MAX_DATA = 8000;

/** Nothing, when the replay is too long for a link. */
export async function replayAddress(recording: Recording): Promise<string | undefined> {
  // Each move's time alone packs into more than a character, so a longer game is not worth trying.
  if (recording.moves.length > MAX_DATA) return undefined;
  const packed = await through(new CompressionStream('deflate'), writeJson(REPLAY, recording)).arrayBuffer();
  const data = base64urlnopad.encode(new Uint8Array(packed));
  return data.length <= MAX_DATA ? address('replay', { data }) : undefined;
}

export async function readReplayData(data: string): Promise<Recording> {
  if (data.length > MAX_DATA) throw new Problem('linkTooLong', { max: MAX_DATA });
  let text: string;
  try {
    text = await through(
      new DecompressionStream('deflate'),
      new Uint8Array(base64urlnopad.decode(data)),
    ).text();
  } catch {
    throw new Problem('brokenLink');
  }
  return parseJson(REPLAY, text);
}

function through(stream: GenericTransformStream, content: BlobPart): Response {
  return new Response(new Blob([content]).stream().pipeThrough(stream));
}
