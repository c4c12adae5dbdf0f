import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../files/write-whole';

const SEAL_BYTES = 32;

function cacheFolder(): string {
  const { PORCHLIGHT_PICTURE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const home = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  return PORCHLIGHT_PICTURE_CACHE || join(home, 'porchlight/pictures-v2');
}

/** Each entry starts with this, so that a damaged one is made again. */
function sealOf(key: string, bytes: Buffer): Buffer {
  return createHash('sha256').update(key).update(bytes).digest();
}

/** What `make` gave the last time for this key. A cache that cannot be written only costs time. */
export async function cached(key: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const file = join(cacheFolder(), key);
  const entry = await readFile(file).catch(() => Buffer.alloc(0));
  const known = entry.subarray(SEAL_BYTES);
  if (sealOf(key, known).equals(entry.subarray(0, SEAL_BYTES))) return known;

  const bytes = await make();
  try {
    writeWhole(file, Buffer.concat([sealOf(key, bytes), bytes]));
  } catch {
    // The next release makes it again.
  }
  return bytes;
}
