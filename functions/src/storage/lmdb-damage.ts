// LMDB maps its file into memory, so a page that is missing ends the process with SIGBUS.
import { spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';

/** Offsets in each of the two meta pages. */
const [MAGIC_AT, PAGE_SIZE_AT, LAST_PAGE_AT, META_LENGTH] = [24, 48, 144, 152];
const MAGIC = 0xbeefc0de;

const READ_EVERYTHING = `
  const root = require(process.argv[1]).open({ path: process.argv[2], noSubdir: false, readOnly: true });
  for (const name of ['records', 'by-user', 'by-expiry']) {
    for (const entry of root.openDB(name, { encoding: 'binary' }).getRange()) void entry;
  }`;

function holdsAllPages(file: string): boolean {
  const descriptor = openSync(file, 'r');
  const metaAt = (position: number): Buffer => {
    const meta = Buffer.alloc(META_LENGTH);
    readSync(descriptor, meta, { position });
    return meta;
  };
  try {
    const pageSize = metaAt(0).readUInt32LE(PAGE_SIZE_AT);
    return [metaAt(0), metaAt(pageSize)].every(
      (meta) =>
        meta.readUInt32LE(MAGIC_AT) === MAGIC &&
        (Number(meta.readBigUInt64LE(LAST_PAGE_AT)) + 1) * pageSize <= fstatSync(descriptor).size,
    );
  } finally {
    closeSync(descriptor);
  }
}

export function refuseIfCutShort(folder: string): void {
  const file = join(folder, 'data.mdb');
  if (!statSync(file, { throwIfNoEntry: false })?.size || holdsAllPages(file)) return;
  // A sound file may lack last pages that are free, so another process tries it.
  const args = ['-e', READ_EVERYTHING, require.resolve('lmdb'), folder];
  if (spawnSync(process.execPath, args, { stdio: 'ignore' }).status === 0) return;
  throw new Fault(
    `${file} is damaged: it was cut short. Restore it from a backup, or move ${folder} away to start with no links and no messages.`,
  );
}
