import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils';

export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** The same id for the same text. Stored records are found by it, so it must never change. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 8));
}
