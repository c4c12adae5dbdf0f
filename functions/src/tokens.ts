import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 256 random bits that are safe in an address. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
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
