import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

const TOKEN_BYTES = 32;
/** One draw from the generator costs about the same whatever its size. */
const TOKENS_IN_A_DRAW = 128;
let unused = Buffer.alloc(0);

/** 256 random bits that are safe in an address. */
export function newToken(): string {
  if (unused.length === 0) unused = randomBytes(TOKEN_BYTES * TOKENS_IN_A_DRAW);
  const token = unused.toString('base64url', 0, TOKEN_BYTES);
  unused = unused.fill(0, 0, TOKEN_BYTES).subarray(TOKEN_BYTES);
  return token;
}

/** What is stored in a token's place. It is also a valid id in both stores, whatever the text. */
export function digest(text: string): string {
  return hash('sha256', text);
}

/** As unguessable as `newToken`, and the same for whoever has all of the same secrets. */
export function derivedToken(...secrets: string[]): string {
  return hash('sha256', JSON.stringify(secrets), 'base64url');
}

export function isDigest(text: string): boolean {
  return /^[\da-f]{64}$/.test(text);
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}

export function s256Challenge(verifier: string): string {
  return hash('sha256', verifier, 'base64url');
}
