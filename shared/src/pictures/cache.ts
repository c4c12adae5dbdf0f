import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

function cacheFolder(): string {
  const { PORCHLIGHT_PICTURE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const home = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache');
  return PORCHLIGHT_PICTURE_CACHE || join(home, 'porchlight/pictures-v1');
}

/** What `make` gave the last time for this key. A cache that cannot be written only costs time. */
export async function cached(key: string, make: () => Promise<Buffer>): Promise<Buffer> {
  const file = join(cacheFolder(), key);
  const known = await readFile(file).catch(() => undefined);
  if (known?.length) return known;

  const bytes = await make();
  // Another release may be reading, and must never find half a file.
  const draft = `${file}.${randomUUID()}`;
  await mkdir(cacheFolder(), { recursive: true })
    .then(() => writeFile(draft, bytes))
    .then(() => rename(draft, file))
    .catch(() => undefined);
  return bytes;
}
