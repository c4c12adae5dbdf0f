import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Environment, Part } from '@porchlight/shared/contract';
import { readStored, replaceJson, writeFiles } from '../../workspace/files';
import type { HostingRules } from '../hosting/rules';

export const PAGES_FILE = 'pages.json';

/** Says what the live HTML was assembled from. It is public, so that every team can read it. */
export interface PagesRecord {
  format: 1;
  /** Under `pages/`, locally. A deploy puts that folder's files at the site's root. */
  folder: string;
  releases: Record<Part, string>;
  rules: HostingRules;
  environment?: Environment;
}

export function readPagesRecord(sitesDir: string): PagesRecord | undefined {
  return readStored(join(sitesDir, 'shell', PAGES_FILE));
}

export function pagesFolder(sitesDir: string, { folder }: Pick<PagesRecord, 'folder'>): string {
  return join(sitesDir, 'shell/pages', folder);
}

export function releasesNamedByPages(sitesDir: string): string[] {
  return Object.values(readPagesRecord(sitesDir)?.releases ?? {});
}

/** Replaces all pages at once. The set before stays, for a request that is reading it. */
export function replacePages(
  sitesDir: string,
  files: Map<string, string>,
  record: Pick<PagesRecord, 'releases' | 'rules' | 'environment'>,
): void {
  const parent = pagesFolder(sitesDir, { folder: '' });
  mkdirSync(parent, { recursive: true });
  const before = readPagesRecord(sitesDir)?.folder;
  const stale = readdirSync(parent).filter((name) => name !== before);
  const folder = mkdtempSync(join(parent, 'set-'));
  writeFiles(folder, files);
  replaceJson(join(sitesDir, 'shell', PAGES_FILE), {
    format: 1,
    folder: basename(folder),
    ...record,
  });
  for (const name of stale) rmSync(join(parent, name), { recursive: true, force: true });
}
