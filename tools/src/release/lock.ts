import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '@porchlight/shared/contract';
import { lock } from 'proper-lockfile';

/**
 * One command at a time in a folder. The lock of a killed command lapses after `staleMs`, so the
 * work must let timers run more often than that.
 */
export async function withLock<Result>(
  folder: string,
  work: () => Promise<Result>,
  staleMs = 10_000,
): Promise<Result> {
  mkdirSync(folder, { recursive: true });
  const unlock = await lock(folder, {
    lockfilePath: join(folder, 'lock'),
    stale: staleMs,
    retries: { retries: 600, minTimeout: 200, maxTimeout: 200 },
  }).catch(() => {
    throw new Fault(`Another command has been changing ${folder} for two minutes. Try again.`);
  });
  try {
    return await work();
  } finally {
    await unlock();
  }
}
