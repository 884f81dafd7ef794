import { bytesToHex } from '@noble/hashes/utils';

export function newId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(8)));
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
