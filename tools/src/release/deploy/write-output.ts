import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '@porchlight/shared/config';
import { POINTER_FILE, type Part } from '@porchlight/shared/contract';
import { listFiles, writeFiles } from '../../workspace/files';
import { remoteRules } from '../hosting/rules';
import { PAGES_FILE, pagesFolder, readPagesRecord } from '../prerender/pages-store';
import { HISTORY_FILE, PartStore } from '../part-store';
import { FIRESTORE_FILES, functionRewrites, writeFunctionsBundle } from './functions-bundle';
import { hostingSite, type Deployable } from './production-target';

/** Deploying a codebase leaves the project's other functions alone, unless they share a name. */
export const CODEBASE = 'account-linking';

/**
 * Firebase's static server leaves `%2B` and its kin encoded when it looks for a file, so a name
 * with such a character is sent in both spellings.
 */
function addEncodedSpellings(folder: string): void {
  for (const file of listFiles(folder)) {
    const asLookedUp = decodeURI(file.split('/').map(encodeURIComponent).join('/'));
    if (asLookedUp !== file) cpSync(join(folder, file), join(folder, asLookedUp));
  }
}

function writeSite(config: Config, sitesDir: string, part: Part, output: string): object {
  const store = new PartStore(sitesDir, part);
  const folder = `public/${part}`;
  const copy = (from: string, to: string): void =>
    cpSync(from, join(output, folder, to), { recursive: true });
  for (const id of store.standing().kept) copy(store.releaseFolder(id), `releases/${id}`);
  for (const file of [HISTORY_FILE, POINTER_FILE]) copy(join(store.folder, file), file);

  const site = { site: hostingSite(config, part).site, public: folder };
  const pages = part === 'shell' && readPagesRecord(sitesDir);
  if (!pages) return { ...site, ...remoteRules() };

  copy(pagesFolder(sitesDir, pages), '.');
  copy(join(store.folder, PAGES_FILE), PAGES_FILE);
  const rewrites = [...functionRewrites(config), ...pages.rules.rewrites];
  // Else Hosting makes up app association files of its own.
  const hasOwn = existsSync(join(output, folder, '.well-known'));
  const association = hasOwn && { appAssociation: 'NONE' };
  return {
    ...site,
    ...association,
    cleanUrls: true,
    trailingSlash: false,
    ...pages.rules,
    rewrites,
  };
}

async function writeFunctions(config: Config, output: string): Promise<object> {
  await writeFunctionsBundle(config, join(output, 'functions'));
  writeFiles(output, Object.entries(FIRESTORE_FILES));
  // Naming the database keeps the deploy away from the app's own rules.
  const { database } = config.firebase;
  return {
    functions: [{ source: 'functions', codebase: CODEBASE }],
    firestore: [{ database, rules: 'firestore.rules', indexes: 'firestore.indexes.json' }],
  };
}

/** Writes a Firebase project folder that holds exactly what is to be sent. */
export async function writeOutput(
  { config, sitesDir }: { config: Config; sitesDir: string },
  deployables: Deployable[],
  output: string,
): Promise<void> {
  rmSync(output, { recursive: true, force: true });
  const parts = deployables.filter((name) => name !== 'functions');
  const hosting = parts.map((part) => writeSite(config, sitesDir, part, output));
  for (const part of parts) addEncodedSpellings(join(output, 'public', part));
  const firebaseJson = {
    ...(hosting.length > 0 && { hosting }),
    ...(deployables.includes('functions') && (await writeFunctions(config, output))),
  };
  writeFiles(output, [['firebase.json', `${JSON.stringify(firebaseJson, null, 2)}\n`]]);
}
