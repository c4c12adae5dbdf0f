import { join } from 'node:path';
import { LmdbStore } from '../storage/lmdb-store';

export function openLocalStore(dataDir: string): LmdbStore {
  return new LmdbStore(join(dataDir, 'backend', 'records'));
}
