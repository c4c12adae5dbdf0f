// One command at a time in a folder. The system holds the lock for as long as its process lives.
import { AsyncLocalStorage } from 'node:async_hooks';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';

const POLL_MS = 100;
const SAYS_AFTER_MS = 3000;
/** Only a byte after the holder's process id is locked, since Windows would not let others read it. */
const LOCKED_RANGE = [64, 1] as const;

const held = new AsyncLocalStorage<string[]>();

function openLockFile(folder: string): number {
  fs.mkdirSync(folder, { recursive: true });
  return fs.openSync(join(folder, '.lock'), fs.constants.O_RDWR | fs.constants.O_CREAT);
}

export function isLocked(folder: string): boolean {
  const file = openLockFile(folder);
  try {
    return !tryLock(file, ...LOCKED_RANGE);
  } finally {
    fs.closeSync(file);
  }
}

/** Work that is inside the lock already goes straight on. */
export async function withLock<Result>(
  folder: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const outer = held.getStore() ?? [];
  if (outer.includes(folder)) return work();
  const file = openLockFile(folder);
  try {
    // `waitForLock` would keep one of Node's four worker threads, which the holder may need.
    for (let waited = 0; !tryLock(file, ...LOCKED_RANGE); waited += POLL_MS) {
      if (waited === SAYS_AFTER_MS) {
        const holder = fs.readFileSync(file, 'utf8').trim();
        console.log(`Waiting for process ${holder}, which is changing ${folder}...`);
      }
      await sleep(POLL_MS);
    }
    fs.writeSync(file, String(process.pid).padEnd(16), 0);
    return await held.run([...outer, folder], work);
  } finally {
    fs.closeSync(file);
  }
}
