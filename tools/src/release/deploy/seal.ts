// Hosting serves every file of a site. What only its operators may read is sent encrypted, and the
// key goes into the site's configuration, which Hosting shows to its operators alone.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { digestOf } from '@porchlight/shared/files';

/** The whole history: who released, and what is staged. */
export const SEALED_HISTORY = 'sealed/history';

const CIPHER = 'aes-256-gcm';
const [IV_BYTES, TAG_BYTES] = [12, 16];
const KEY_RULE = /^\^\/sealed\/key\/([\da-f]{64})\$$/;

export function newKey(): string {
  return randomBytes(32).toString('hex');
}

/** A header rule for an address that has no file. Its only job is to carry the key. */
export function keyRule(key: string): { regex: string; headers: { key: string; value: string }[] } {
  return { regex: `^/sealed/key/${key}$`, headers: [{ key: 'Cache-Control', value: 'no-store' }] };
}

export function keyAmong(rules: { regex?: string }[]): string | undefined {
  return rules.map(({ regex = '' }) => KEY_RULE.exec(regex)?.[1]).find(Boolean);
}

/** Where a withdrawn release's file is kept. Even its name may tell of a model. */
export function sealedPath(key: string, release: string, path: string): string {
  return `sealed/${digestOf(key, release, path)}`;
}

export function seal(key: string, contents: Buffer | string): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv(CIPHER, Buffer.from(key, 'hex'), iv);
  return Buffer.concat([iv, cipher.update(contents), cipher.final(), cipher.getAuthTag()]);
}

/** Undefined if it is damaged, or was sealed with another key. */
export function unseal(key: string, sealed: Buffer): Buffer | undefined {
  try {
    const iv = sealed.subarray(0, IV_BYTES);
    const decipher = createDecipheriv(CIPHER, Buffer.from(key, 'hex'), iv);
    decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
    const body = sealed.subarray(IV_BYTES, -TAG_BYTES);
    return Buffer.concat([decipher.update(body), decipher.final()]);
  } catch {
    return undefined;
  }
}
