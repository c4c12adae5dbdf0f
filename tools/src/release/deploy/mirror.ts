import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import {
  Fault,
  messageOf,
  POINTER_FILE,
  releaseFileUrl,
  type Part,
} from '@porchlight/shared/contract';
import { parseStored, replaceJson, writeFiles } from '../../workspace/files';
import { PAGES_FILE } from '../prerender/pages-store';
import { fileProblems } from '../check';
import { standingOf, type History } from '../history';
import { MANIFEST_FILE, type Manifest } from '../manifest';
import { HISTORY_FILE, PartStore } from '../part-store';
import type { Target } from '../target';
import { hostedAt } from './production-target';

const TIMEOUT_MS = 30_000;
const AT_ONCE = 8;
const NO_HISTORY: History = { format: 1, events: [] };

/** Undefined only if there is no such file: any other trouble must not pass for "never deployed". */
export async function download(url: string): Promise<Buffer | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // An older site with a catch-all rewrite answers for a file that it lacks with its own page.
    const isCatchAll =
      response.ok &&
      url.endsWith('.json') &&
      response.headers.get('content-type')?.includes('html');
    if (response.status === 404 || isCatchAll) return undefined;
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error);
    throw new Fault(
      `${url} cannot be read (${cause}). A deploy must know what is live, so nothing was sent. ` +
        'To try a dry run without it, add --offline.',
    );
  }
}

async function downloadStored<Value extends { format: 1 }>(
  url: string,
): Promise<Value | undefined> {
  const bytes = await download(url);
  return bytes && parseStored<Value>(bytes.toString(), url);
}

export async function liveHistory(config: Config, part: Part): Promise<History> {
  const origin = hostedAt(config, part);
  const history = await downloadStored<History>(`${origin}/${HISTORY_FILE}`);
  if (!history && (await download(`${origin}/${POINTER_FILE}`))) {
    throw new Fault(`${origin} has a live release but no ${HISTORY_FILE}; a deploy would lose it`);
  }
  return history ?? NO_HISTORY;
}

async function mirrorRelease(store: PartStore, origin: string, id: string): Promise<void> {
  if (store.has(id) && fileProblems(store.open(id)).length === 0) return;
  const manifest = await downloadStored<Manifest>(releaseFileUrl(origin, id, MANIFEST_FILE));
  if (!manifest) throw new Fault(`${origin} lists the release ${id}, but does not have it`);

  console.log(`Fetching ${store.part} ${id}...`);
  const folder = store.releaseFolder(id);
  const paths = Object.keys(manifest.files).values();
  const fetchRest = async (): Promise<void> => {
    for (const path of paths) {
      const bytes = await download(releaseFileUrl(origin, id, path));
      if (bytes) writeFiles(folder, [[path, bytes]]);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
  const problems = fileProblems({ folder, manifest });
  if (problems.length > 0) throw Fault.listing(`What ${origin} serves is damaged:`, problems);
  replaceJson(join(folder, MANIFEST_FILE), manifest);
}

/** Copies a live site into the working copy: every kept release, or only the live one. */
export async function mirrorPart(
  target: Target,
  part: Part,
  extent: 'kept' | 'live',
): Promise<History> {
  const origin = hostedAt(target.config, part);
  const store = new PartStore(target.sitesDir, part);
  const history = await liveHistory(target.config, part);
  const { kept, published, rollout } = standingOf(history);
  const inUse = [...published.slice(-1), ...(rollout ? [rollout.release] : [])];
  for (const id of extent === 'kept' ? kept : inUse) await mirrorRelease(store, origin, id);
  store.save(history);

  // It says which releases the live HTML names, and those are never pruned.
  const pages = part === 'shell' && (await downloadStored(`${origin}/${PAGES_FILE}`));
  if (pages) replaceJson(join(store.folder, PAGES_FILE), pages);
  return history;
}

/** Forgets what an earlier run believed to be live. Releases stay, to save fetching them again. */
export function resetMirror({ sitesDir }: Target, parts: Part[]): void {
  for (const part of parts) new PartStore(sitesDir, part).save(NO_HISTORY);
  rmSync(join(sitesDir, 'shell', PAGES_FILE), { force: true });
}
