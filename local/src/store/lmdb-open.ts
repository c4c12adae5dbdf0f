import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '@porchlight/shared/contract';
import { open, type RootDatabase } from 'lmdb';

export class DamagedStore extends Error {}

const READ_EVERYTHING = `
  const root = require(process.argv[1]).open({ path: process.argv[2], noSubdir: false, readOnly: true });
  for (const name of ['records', 'by-user', 'by-expiry']) {
    for (const entry of root.openDB(name, { encoding: 'binary' }).getRange()) void entry;
  }`;

/** LMDB maps its file into memory, so reading past its end would kill the process with SIGBUS. */
function isCutShort(root: RootDatabase, folder: string): boolean {
  const { lastPageNumber, pageSize } = root.getStats() as Record<
    'lastPageNumber' | 'pageSize',
    number
  >;
  if (statSync(join(folder, 'data.mdb')).size >= (lastPageNumber + 1) * pageSize) return false;
  // A sound file may lack last pages that are free, so another process tries it.
  const args = ['-e', READ_EVERYTHING, require.resolve('lmdb'), folder];
  return spawnSync(process.execPath, args, { stdio: 'ignore' }).status !== 0;
}

export function openWhole(folder: string): RootDatabase {
  let root: RootDatabase;
  try {
    // Without the overlap, a write is on the disk by the time that its promise settles.
    root = open({
      path: folder,
      noSubdir: false,
      overlappingSync: false,
      eventTurnBatching: false,
    });
  } catch (error) {
    throw messageOf(error).includes('MDB_INVALID')
      ? new DamagedStore('LMDB cannot read it')
      : error;
  }
  if (!isCutShort(root, folder)) return root;
  void root.close();
  throw new DamagedStore('it was cut short');
}
