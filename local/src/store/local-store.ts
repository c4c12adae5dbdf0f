import { mkdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { existsAsExpected, markExpected, remedyFor } from './expected-file';
import { DamagedStore } from './lmdb-open';
import { LmdbStore } from './lmdb-store';

const LOSS = 'with no links and no messages';

function storeFolder(dataDir: string): string {
  return join(dataDir, 'backend', 'records');
}

/** It throws for a store that has gone missing. */
export function hasLocalStore(dataDir: string): boolean {
  return existsAsExpected(storeFolder(dataDir), LOSS);
}

/** A lost store is never taken for a new one: each refresh would then end a link at its assistant. */
export function openLocalStore(dataDir: string): LmdbStore {
  const folder = storeFolder(dataDir);
  const file = join(folder, 'data.mdb');
  const refusal = (cause: string): Fault =>
    new Fault(`${file} is damaged: ${cause}. ${remedyFor(folder, LOSS)}`);

  if (hasLocalStore(dataDir) && !statSync(file, { throwIfNoEntry: false })?.size) {
    throw refusal('it is empty or missing');
  }
  mkdirSync(dataDir, { recursive: true });
  // People's messages and passwords are in there.
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  try {
    const store = new LmdbStore(folder);
    markExpected(folder);
    return store;
  } catch (error) {
    throw error instanceof DamagedStore ? refusal(error.message) : error;
  }
}
